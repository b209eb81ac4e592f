// Plays the real program on a pseudo-terminal and writes its screens as SVG, for the docs.

#include "support/Seat.hpp"

namespace {

using namespace wilds;
using namespace wilds::test;

constexpr int cellWidth = 9;
constexpr int cellHeight = 18;
constexpr int margin = 12;
constexpr std::string_view background = "#101214";
constexpr const char* foreground = "#dde3ea";

/// The one of the 256 colours that follows `prefix` in a style, or else `usual`.
std::string colourOf(const std::string& style, std::string_view prefix, const char* usual) {
    const std::optional<int> code = Emulator::codeIn(style, prefix);
    if (!code) {
        return usual;
    }
    const auto [red, green, blue] = Emulator::colourOf(*code);
    return "rgb(" + std::to_string(red) + ',' + std::to_string(green) + ',' + std::to_string(blue) +
           ')';
}

/// How many eighths of its cell a block fills from the bottom. Fonts leave gaps between blocks.
int eighthsOf(const std::string& text) {
    const std::size_t at = std::string_view("▁▂▃▄▅▆▇█").find(text);
    return text.size() == 3 && at != std::string_view::npos ? static_cast<int>(at / 3) + 1 : 0;
}

std::string escaped(const std::string& text) {
    return text == "<" ? "&lt;" : text == "&" ? "&amp;" : text;
}

/// Each glyph is placed by itself, so the grid holds in any font.
std::string svgOf(const Emulator& screen) {
    std::ostringstream svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << 80 * cellWidth + 2 * margin
        << "' height='" << 24 * cellHeight + 2 * margin
        << "' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15' "
        << "text-anchor='middle'>\n"
        << "<rect width='100%' height='100%' rx='6' fill='" << background << "'/>\n"
        << "<g shape-rendering='crispEdges'>";
    std::map<std::string, std::string> byStyle;
    Bounds{{0, 0}, {23, 79}}.forEach([&](Position at) {
        const Emulator::Spot& spot = screen.rows()[indexOf(at.row)][indexOf(at.col)];
        const int x = margin + at.col * cellWidth;
        const int y = margin + at.row * cellHeight;
        const auto paint = [&](int top, int height, std::string_view prefix) {
            svg << "<rect x='" << x << "' y='" << y + top << "' width='" << cellWidth
                << "' height='" << height << "' fill='" << colourOf(spot.style, prefix, foreground)
                << "'/>";
        };
        if (Emulator::isFilled(spot.style)) {
            paint(0, cellHeight, "48;5;");
        }
        if (spot.text == "▀") {
            paint(0, cellHeight / 2, "38;5;");
        } else if (const int height = cellHeight * eighthsOf(spot.text) / 8; height > 0) {
            paint(cellHeight - height, height, "38;5;");
        } else if (!trimmed(spot.text).empty()) {
            const int middle = x + columnsOf(spot.text) * cellWidth / 2;
            byStyle[spot.style] += "<text x='" + std::to_string(middle) + "' y='" +
                                   std::to_string(y + 14) + "'>" + escaped(spot.text) + "</text>";
        }
    });
    svg << "</g>\n";
    for (const auto& [style, glyphs] : byStyle) {
        svg << "<g fill='" << colourOf(style, "38;5;", foreground)
            << (style == "0;1" || style.starts_with("0;1;") ? "' font-weight='bold'>" : "'>")
            << glyphs << "</g>\n";
    }
    return svg.str() + "</svg>\n";
}

void photograph(const std::string& file, const std::string& command,
                const std::vector<std::string>& keys, const Folder& home) {
    Seat seat(command, {{"TERM", "xterm-256color"}, {"HOME", home.path()}});
    seat.await("\x1B[J");
    for (const std::string& key : keys) {
        seat.send(key);
        seat.settle(std::chrono::milliseconds{400});
    }
    seat.settle(std::chrono::milliseconds{500});
    store(file, svgOf(seat.screen()));
}

} // namespace

int main() {
    const Folder home;
    photograph("./forest.svg", "dogforest --name Rex --level m --seed 8 --keys --pictures",
               {"uu\t"}, home);
    photograph("./valley.svg", "dinos --seed 11 --dinos 60 --keys", {"h"}, home);
    photograph("./puzzle.svg", "wilds puzzles", {"r\rd\r.\rd\rrdl"}, home);
    photograph("./home.svg", "wilds", {}, home);
    run({wordsOf("dinos --bot careful --seed 3 --record " + home / "lost")});
    photograph("./review.svg", "wilds review " + home / "lost", {}, home);
}
