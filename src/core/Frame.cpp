#include "core/Frame.hpp"

#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

/// So few to a line that they fit a standard window.
std::string inRows(const std::vector<std::string>& entries) {
    constexpr std::size_t perRow = 4;
    std::string text;
    for (std::size_t count = 1; count <= entries.size(); ++count) {
        text +=
            entries[count - 1] + (count % perRow == 0 || count == entries.size() ? "\n" : "   ");
    }
    return text;
}

} // namespace

Frame marked(Frame frame, std::span<const Mark> marks) {
    for (const Mark& mark : marks) {
        if (frame.cells[mark.at].role != Role::player) { // who may have moved since
            frame.cells[mark.at] = mark.cell;
        }
    }
    return frame;
}

std::optional<std::string> withFigure(std::string_view symbol, Position at, const Frame& frame) {
    const SquareFigure* figure =
        firstWhere(frame.figures, [&](SquareFigure one) { return one.at == at; });
    if (figure == nullptr) {
        return std::nullopt;
    }
    const bool isEmpty = frame.cells[at].role == Role::faint;
    return isEmpty ? concat(figure->value, '%') : concat(symbol, ' ', figure->value);
}

std::string symbolsFor(const LegendEntry& entry, const Frame& frame, Bounds part) {
    std::string symbols;
    for (const char symbol : concat(entry.cell.symbol, entry.alike)) {
        part.forEach([&](Position at) {
            if (frame.cells[at] == Cell{symbol, entry.cell.role} && !contains(symbols, symbol)) {
                symbols += symbol;
            }
        });
    }
    return symbols;
}

std::string sketch(const Frame& frame, Bounds part) {
    constexpr int widestSpaced = 36;
    const std::string_view gap = part.cols() <= widestSpaced ? " " : "";
    const int width = frame.figures.empty() ? 1 : figureWidth + 1;
    std::string text;
    part.forEach([&](Position at) {
        if (at.col == part.first.col) {
            text.append(":").append(gap);
        }
        const std::string symbol(1, frame.cells[at].symbol);
        text += concat(padded(withFigure(symbol, at, frame).value_or(symbol), width), gap);
        if (at.col == part.last.col) {
            text += ":\n";
        }
    });
    std::vector<std::string> pieces;
    std::vector<std::string> marks;
    // A sketch has no colours, which are all that sets some entries apart.
    for (const LegendEntry& entry : frame.legend) {
        if (entry.cell.role != Role::threat) {
            pieces.push_back(concat(entry.cell.symbol, ": ", entry.meaning));
        }
    }
    for (const LegendEntry& entry : frame.markLegend) {
        const std::string symbols = symbolsFor(entry, frame, part);
        if (!symbols.empty() && entry.cell.role != Role::trail) {
            marks.push_back(concat(symbols, ": ", entry.meaning));
        }
    }
    if (!frame.figures.empty()) {
        marks.push_back(concat(frame.figures[0].value, ": ", frame.figuresMeaning));
    }
    return text + inRows(pieces) + inRows(marks);
}

} // namespace wilds
