#include "terminal/Scene.hpp"

namespace wilds {
namespace {

/// What the games' ASCII symbols become where the terminal has better.
constexpr auto graphicSymbols = std::to_array<std::pair<Cell, std::string_view>>({
    {{'.', Role::faint}, "·"},
    {{'o', Role::path}, "•"},
    {{'-', Role::path}, "─"},
    {{'|', Role::path}, "│"},
    {{'#', Role::wall}, "█"},
    {{'%', Role::breach}, "▒"},
});

bool hasBrackets(Cell cell, int width) {
    return width > 1 && (cell.role == Role::threat || cell.role == Role::refuge);
}

std::string symbolOf(Cell cell, Look look) {
    constexpr std::array arrows{"↑", "↓", "←", "→"};
    for (const Direction way : directions) {
        if (look.graphics && cell.symbol == arrowOf(way)) {
            return arrows[indexOf(way)];
        }
    }
    for (const auto& [plain, graphic] : graphicSymbols) {
        if (look.graphics && cell == plain) {
            return std::string(graphic);
        }
    }
    return {cell.symbol};
}

void drawCell(Canvas& canvas, Bounds square, Cell cell) {
    const std::string text = appearanceOf(cell, square.cols(), canvas.look());
    if (isSolid(cell.role) || (isFilled(cell.role) && square.rows() > 1)) {
        square.forEach(
            [&](Position at) { canvas.put(at, isSolid(cell.role) ? text : " ", cell.role); });
    }
    const int middle = square.first.col + square.cols() / 2;
    const int brackets = hasBrackets(cell, square.cols()) ? 1 : 0;
    canvas.put({square.first.row, middle - brackets}, text, cell.role);
}

} // namespace

std::string appearanceOf(Cell cell, int width, Look look) {
    // A threat must stand out without colour too.
    if (hasBrackets(cell, width)) {
        return '[' + symbolOf(cell, look) + ']';
    }
    return cell.role == Role::threat && look.palette == Palette::none ? "!" : symbolOf(cell, look);
}

void drawBox(Canvas& canvas, Bounds box, bool ruled) {
    const auto put = [&](Position at, std::string_view graphic, std::string_view ascii) {
        canvas.put(at, canvas.look().pick(graphic, ascii), Role::faint);
    };
    for (int row = box.first.row; row <= box.last.row; ++row) {
        put({row, box.first.col}, "│", "|");
        put({row, box.last.col}, "│", "|");
    }
    if (ruled) {
        for (int col = box.first.col; col <= box.last.col; ++col) {
            put({box.first.row, col}, "─", "-");
            put({box.last.row, col}, "─", "-");
        }
        put(box.first, "┌", "+");
        put({box.first.row, box.last.col}, "┐", "+");
        put({box.last.row, box.first.col}, "└", "+");
        put(box.last, "┘", "+");
    }
}

void drawBoard(Canvas& canvas, const Frame& frame, const Layout& layout) {
    const int top = layout.ruled ? 1 : 0;
    const int right = layout.boardWidth - 1;
    const WindowSize cell = layout.cell;
    const auto rowOf = [&](int row) { return top + (row - frame.bounds.first.row) * cell.rows; };
    drawBox(canvas, {{0, 0}, {frame.bounds.rows() * cell.rows - 1 + 2 * top, right}}, layout.ruled);
    frame.bounds.forEach([&](Position at) {
        const Position corner{rowOf(at.row), 1 + (at.col - frame.bounds.first.col) * cell.cols};
        drawCell(canvas, {corner, {corner.row + cell.rows - 1, corner.col + cell.cols - 1}},
                 frame.cells[at]);
    });
    if (frame.entranceRow) {
        canvas.put({rowOf(*frame.entranceRow), 0}, ">", Role::strong);
    }
    if (frame.exitRow) {
        canvas.put({rowOf(*frame.exitRow), right}, ">", Role::strong);
    }
}

} // namespace wilds
