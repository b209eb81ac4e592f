#include "core/View.hpp"

#include "core/text.hpp"

namespace wilds {

std::string wayBetween(Position from, Position to) {
    std::vector<std::string> legs;
    for (const Direction way : directions) {
        const Position unit = offsets[indexOf(way)];
        const int steps = unit.row * (to.row - from.row) + unit.col * (to.col - from.col);
        if (steps > 0) {
            legs.push_back(concat(steps, ' ', nameOf(way)));
        }
    }
    return legs.empty() ? "here" : joined(legs, " and ");
}

Frame marked(Frame frame, std::span<const Mark> marks) {
    for (const Mark& mark : marks) {
        frame.cells[mark.at] = mark.cell;
    }
    return frame;
}

std::string sketch(const Frame& frame, Bounds part) {
    constexpr int widestSpaced = 36;
    const std::string_view gap = part.cols() <= widestSpaced ? " " : "";
    std::string text;
    part.forEach([&](Position at) {
        if (at.col == part.first.col) {
            text.append(":").append(gap);
        }
        text += concat(frame.cells[at].symbol, gap);
        if (at.col == part.last.col) {
            text += ":\n";
        }
    });
    return text;
}

} // namespace wilds
