#include "core/Frame.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {

Frame marked(Frame frame, std::span<const Mark> marks) {
    for (const Mark& mark : marks) {
        frame.cells[mark.at] = mark.cell;
    }
    return frame;
}

std::string symbolsFor(const LegendEntry& entry, const Frame& frame, Bounds part) {
    std::string symbols;
    part.forEach([&](Position at) {
        const Cell cell = frame.cells[at];
        const bool alike = cell.symbol == entry.cell.symbol || contains(entry.alike, cell.symbol);
        if (alike && cell.role == entry.cell.role && cell.badge == entry.cell.badge &&
            !contains(symbols, cell.symbol)) {
            symbols += cell.symbol;
        }
    });
    return symbols;
}

std::string sketch(Frame frame, Bounds part) {
    constexpr int widestSpaced = 36;
    const std::string_view gap = part.cols() <= widestSpaced ? " " : "";
    std::string text;
    part.forEach([&](Position at) {
        if (frame.cells[at].role == Role::later) {
            frame.cells[at].role = Role::advice; // only their colours differ
        }
        if (at.col == part.first.col) {
            text.append(":").append(gap);
        }
        text += concat(frame.cells[at].symbol, gap);
        if (at.col == part.last.col) {
            text += ":\n";
        }
    });
    std::vector<std::string> pieces;
    std::vector<std::string> marks;
    // A sketch has no colours or badges, which are all that sets some entries apart.
    for (const LegendEntry& entry : frame.legend) {
        if (entry.cell.role != Role::threat) {
            pieces.push_back(concat(entry.cell.symbol, ": ", entry.meaning));
        }
    }
    for (const LegendEntry& entry : frame.markLegend) {
        const std::string symbols = symbolsFor(entry, frame, part);
        if (!symbols.empty() && entry.cell.role != Role::trail && entry.cell.badge == 0) {
            marks.push_back(concat(symbols, ": ", entry.meaning));
        }
    }
    return text + joined(pieces, "   ") + '\n' + (marks.empty() ? "" : joined(marks, "   ") + '\n');
}

} // namespace wilds
