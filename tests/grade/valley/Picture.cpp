#include "valley/Picture.hpp"

#include <algorithm>

namespace grading {
namespace {

/// The lines that could be rows of that width, one after another.
std::string possibleRows(const std::string& screen, std::size_t width) {
    std::string rows;
    for (std::string line : linesOf(screen)) {
        line.erase(std::remove(line.begin(), line.end(), ' '), line.end());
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

std::optional<Picture> Picture::find(const std::string& screen, int rows, int cols) {
    const auto width = static_cast<std::size_t>(cols);
    const std::size_t area = static_cast<std::size_t>(rows) * width;
    const std::string all = possibleRows(screen, width);
    std::optional<Picture> best;
    for (std::size_t start = 0; start + area <= all.size(); start += width) {
        const std::string squares = all.substr(start, area);
        if (likeness(squares) >= (best ? likeness(best->squares) : 1)) {
            best = Picture{squares, rows, cols};
        }
    }
    return best;
}

Picture Picture::in(const std::string& screen, int rows, int cols) {
    const std::optional<Picture> picture = find(screen, rows, cols);
    if (!picture) {
        fail("There should be a display of " + std::to_string(rows) + " by " +
             std::to_string(cols) + " squares here, but " +
             (screen.empty() ? "nothing was printed."
                             : "this was printed:\n" + screen.substr(0, 900)));
    }
    return *picture;
}

std::pair<int, int> Picture::player() const {
    const std::size_t place = squares.find_first_of("@*");
    if (place == std::string::npos) {
        fail("The display does not show the player.");
    }
    return {static_cast<int>(place) / cols + 1, static_cast<int>(place) % cols + 1};
}

bool Picture::hasDinosaurInLine(const Way& way) const {
    auto [row, col] = player();
    while ((row += way.rows) >= 1 && row <= rows && (col += way.cols) >= 1 && col <= cols) {
        const int place = (row - 1) * cols + col - 1;
        if (squares[static_cast<std::size_t>(place)] != '.') {
            return true;
        }
    }
    return false;
}

std::string Picture::dinosaurs() const {
    std::string text = squares;
    std::replace(text.begin(), text.end(), '@', '.');
    std::replace(text.begin(), text.end(), '*', 'D');
    return text;
}

} // namespace grading
