#include "core/Frame.hpp"

namespace wilds {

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
        (text += frame.cells[at].symbol) += gap;
        if (at.col == part.last.col) {
            text += ":\n";
        }
    });
    return text;
}

} // namespace wilds
