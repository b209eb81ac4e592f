// Plays the real program on a pseudo-terminal and writes its screens as SVG, for the docs.

#include "support/Seat.hpp"

namespace {

using namespace wilds;
using namespace wilds::test;

constexpr int cellWidth = 9;
constexpr int cellHeight = 18;
constexpr int margin = 12;
constexpr std::string_view background = "#1d2126";

std::string_view colourOf(std::string_view style) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> palette{
        {{";31", "#f47067"},
         {";32", "#6bc46d"},
         {";35", "#dcbdfb"},
         {";36", "#56d4dd"},
         {";2", "#6c7682"}}};
    for (const auto& [code, colour] : palette) {
        if (style.ends_with(code)) {
            return colour;
        }
    }
    return "#dde3ea";
}

std::string escaped(const std::string& text) {
    return text == "<" ? "&lt;" : text == "&" ? "&amp;" : text;
}

/// Each glyph is placed by itself, so the grid holds in any font.
std::string svgOf(const Emulator& screen) {
    std::ostringstream svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << 80 * cellWidth + 2 * margin
        << "' height='" << 24 * cellHeight + 2 * margin
        << "' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='15'>\n"
        << "<rect width='100%' height='100%' rx='6' fill='" << background << "'/>\n";
    std::map<std::string, std::string> byStyle;
    Bounds{{0, 0}, {23, 79}}.forEach([&](Position at) {
        const Emulator::Spot& spot = screen.rows()[indexOf(at.row)][indexOf(at.col)];
        const int x = margin + at.col * cellWidth;
        const int y = margin + at.row * cellHeight;
        if (has(spot.style, "7")) {
            svg << "<rect x='" << x << "' y='" << y << "' width='" << cellWidth << "' height='"
                << cellHeight << "' fill='" << colourOf(spot.style) << "'/>\n";
        }
        if (spot.text != " ") {
            byStyle[spot.style] += "<text x='" + std::to_string(x) + "' y='" +
                                   std::to_string(y + 14) + "'>" + escaped(spot.text) + "</text>";
        }
    });
    for (const auto& [style, glyphs] : byStyle) {
        svg << "<g fill='" << (has(style, "7") ? background : colourOf(style))
            << (has(style, ";1") ? "' font-weight='bold'>" : "'>") << glyphs << "</g>\n";
    }
    return svg.str() + "</svg>\n";
}

void photograph(const std::string& file, std::string_view command, std::string_view keys) {
    Seat seat(command);
    seat.see("Move (");
    seat.send(keys);
    seat.settle(std::chrono::milliseconds{500});
    store(file, svgOf(seat.screen()));
}

} // namespace

int main() {
    photograph("./valley.svg", "dinos --dinos 60 --seed 43", "su\nsl\nsr\n");
    photograph("./forest.svg", "dogforest --name Rex --level m --seed 8 --keys", "r\t");
}
