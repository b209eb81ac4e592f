#include "valley/Picture.hpp"

#include <algorithm>

namespace grading {
namespace {

/// The lines that could be rows of that width, one after another.
std::string possibleRows(const std::string& screen, std::size_t width) {
    std::string rows;
    for (std::string line : linesOf(screen)) {
        line.erase(
            std::remove_if(line.begin(), line.end(), [](char c) { return c == ' ' || c == '\0'; }),
            line.end());
        line.erase(0, line.find(':') + 1); // the first row may follow a prompt
        const bool hasWord = std::count_if(line.begin(), line.end(),
                                           [](char c) { return c >= 'a' && c <= 'z'; }) > 2;
        rows += line.size() == width && !hasWord ? line : "";
    }
    return rows;
}

/// A debugging print may have the width of a row, but it is mostly digits, and a display is not.
std::ptrdiff_t likeness(const std::string& squares) {
    return std::count_if(squares.begin(), squares.end(),
                         [](char c) { return contains(".D@*", {c}); });
}

} // namespace

std::string screenNow() {
    std::string text = printed();
    std::replace(text.begin(), text.end(), 'Z', 'D');
    return text;
}

std::optional<Scene> findScene(const std::string& screen, int rows, int cols) {
    const auto width = static_cast<std::size_t>(cols);
    const std::size_t area = static_cast<std::size_t>(rows) * width;
    const std::string all = possibleRows(screen, width);
    std::string best;
    for (std::size_t start = 0; start + area <= all.size(); start += width) {
        const std::string squares = all.substr(start, area);
        best = likeness(squares) >= likeness(best) ? squares : best;
    }
    if (best.find_first_of("@*") == std::string::npos) {
        return std::nullopt;
    }
    Scene scene{rows, cols, {}};
    for (int place = 0; place < rows * cols; ++place) {
        const char symbol = best[static_cast<std::size_t>(place)];
        const Square at{place / cols + 1, place % cols + 1};
        scene.player = symbol == '@' || symbol == '*' ? at : scene.player;
        const int count = symbol >= '2' && symbol <= '9' ? symbol - '0' : 1;
        for (int added = 0; added < count && symbol != '.' && symbol != '@'; ++added) {
            scene.dinosaurs.push_back(at);
        }
    }
    return scene;
}

Scene sceneIn(const std::string& screen, int rows, int cols) {
    const std::optional<Scene> scene = findScene(screen, rows, cols);
    if (!scene) {
        fail("There should be a display of " + std::to_string(rows) + " by " +
             std::to_string(cols) + " squares here, with the player in it, but " +
             (screen.empty() ? "nothing was printed." : "this was printed:\n" + screen));
    }
    return *scene;
}

} // namespace grading
