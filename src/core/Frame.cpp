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

std::optional<Cell> exampleOf(const LegendEntry& entry, const Frame& frame, Bounds part) {
    // Any arrow, line or count stands for them all.
    constexpr std::array<std::string_view, 3> families{"^v<>", "-|", "D23456789"};
    const Cell sample = entry.cell;
    const std::string_view* family =
        firstWhere(families, [&](std::string_view one) { return contains(one, sample.symbol); });
    std::optional<Cell> example;
    part.forEach([&](Position at) {
        const Cell cell = frame.cells[at];
        const bool alike =
            family != nullptr ? contains(*family, cell.symbol) : cell.symbol == sample.symbol;
        if (alike && cell.role == sample.role && cell.badge == sample.badge) {
            example = cell;
        }
    });
    return example;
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

std::string legendOfSketch(const Frame& frame, Bounds part) {
    std::vector<std::string> pieces;
    std::vector<std::string> marks;
    // A sketch has no colours or badges, which are all that sets some entries apart.
    for (const LegendEntry& entry : frame.legend) {
        if (entry.cell.role != Role::threat) {
            pieces.push_back(concat(entry.cell.symbol, ": ", entry.meaning));
        }
    }
    for (const LegendEntry& entry : frame.markLegend) {
        const std::optional<Cell> cell = exampleOf(entry, frame, part);
        if (cell && cell->role != Role::trail && cell->badge == 0) {
            marks.push_back(concat(cell->symbol, ": ", entry.meaning));
        }
    }
    return joined(pieces, "   ") + '\n' + (marks.empty() ? "" : joined(marks, "   ") + '\n');
}

} // namespace wilds
