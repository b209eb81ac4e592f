#include "core/layout.hpp"
#include "terminal/Scene.hpp"

namespace wilds {
namespace {

struct Graphic {
    Cell cell;
    std::string_view graphic;
    std::string_view ascii;
};

/// What the games' symbols become on the full screen.
constexpr auto graphics = std::to_array<Graphic>({
    {{'.', Role::faint}, "·", "."},
    {{'.', Role::trail}, "•", "o"},
    {{'o', Role::path}, "•", "o"},
    {{'-', Role::path}, "─", "-"},
    {{'|', Role::path}, "│", "|"},
    {{'-', Role::advice}, "─", "-"},
    {{'|', Role::advice}, "│", "|"},
    {{'#', Role::wall}, "█", "#"},
    {{'%', Role::breach}, "▒", "%"},
});

std::string symbolOf(Cell cell, Look look) {
    constexpr std::array arrows{"↑", "↓", "←", "→"};
    for (const Direction way : directions) {
        if (look.graphics && cell.symbol == arrowOf(way)) {
            return arrows[indexOf(way)];
        }
    }
    for (const Graphic& known : graphics) {
        if (cell == known.cell) {
            return std::string(look.pick(known.graphic, known.ascii));
        }
    }
    return {cell.symbol};
}

/// The two to put around a creature in that role, and then one sign for where they do not fit.
std::string_view bracketsFor(Role role) {
    switch (role) {
    case Role::threat:
        return "[]!";
    case Role::refuge:
        return "()>";
    case Role::target:
        return "{}x";
    default:
        return "";
    }
}

/// Empty if the cell has none. A stack keeps its count, even where that leaves no room for more.
std::string pictureOf(Cell cell, const Frame& frame, int width) {
    for (const Picture& picture : frame.pictures) {
        if (picture.stacks && cell.symbol >= '2' && cell.symbol <= '9') {
            return std::string(width > 2 ? picture.emoji : "") + "×" + cell.symbol;
        }
        if (picture.symbol == cell.symbol) {
            return std::string(picture.emoji);
        }
    }
    return "";
}

/// How a square looks at this moment. A flash changes colours only, so it hides nothing.
Style styleAt(Position at, const Frame& frame, Flash flash, Look look) {
    const Cell cell = frame.cells[at];
    if (flash != Flash::none && frame.flash) {
        const bool bad = frame.flash->bad;
        if (at == frame.flash->at) {
            return look.hasGround()
                       ? Style(cell.role, Colour::black, bad ? Colour::paleRed : Colour::paleYellow)
                       : Style(bad ? Role::goal : Role::refuge);
        }
        if (flash == Flash::burst && distance(at, frame.flash->at) == 1 && look.hasGround()) {
            return onGround(cell, bad ? Colour::darkRed : Colour::darkYellow);
        }
    }
    const Colour paper = (at.row + at.col) % 2 == 0 ? Colour::ground : Colour::chequer;
    return look.hasGround() ? onGround(cell, paper) : cell.role;
}

/// With no colour to flash in, rays go out over the empty squares around the event.
Frame withRays(Frame frame) {
    const Position middle = frame.flash->at;
    for (const Position offset : {Position{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
        const Position at{middle.row + offset.row, middle.col + offset.col};
        if (frame.bounds.contains(at) && frame.cells[at].symbol == '.') {
            frame.cells[at] = {offset.row == offset.col ? '\\' : '/'};
        }
    }
    return frame;
}

void fill(Canvas& canvas, Position at, int width, std::string_view text, Style style) {
    for (int filled = 0; filled < width; ++filled) {
        at = canvas.put(at, text, style);
    }
}

/// The row that a large square shares with the one above it. Either may be off the board.
void drawSeam(Canvas& canvas, Position at, int width, Style above, Style below) {
    const Look look = canvas.look();
    if (look.hasGround() && look.graphics && above.paper != below.paper) {
        fill(canvas, at, width, "▀", {Role::plain, above.paper, below.paper});
    } else if (above.role == Role::wall && below.role == Role::wall && !look.pictures) {
        fill(canvas, at, width, symbolOf({'#', Role::wall}, look), below);
    } else if (look.hasGround()) {
        fill(canvas, at, width, " ",
             onGround({' ', Role::faint}, look.graphics ? below.paper : Colour::edge));
    }
}

/// The square's middle row.
void drawPiece(Canvas& canvas, Position at, int width, Cell cell, std::string_view text,
               Style style) {
    const int columns = columnsOf(text);
    if (isSolid(cell.role) && columns == 1) {
        fill(canvas, at, width, text, style);
        return;
    }
    if (canvas.look().hasGround() || (width > 2 && style.isFilled())) {
        fill(canvas, at, width, " ", style);
    }
    canvas.put({at.row, at.col + std::max((width - columns + 1) / 2, 0)}, text, style);
}

} // namespace

std::string appearanceOf(Cell cell, const Frame& frame, int width, Look look) {
    std::string symbol = symbolOf(cell, look);
    // Without a ground, these must stand out by more than their colour.
    const std::string_view brackets = look.hasGround() ? "" : bracketsFor(cell.role);
    if (width == 1) {
        return cell.role == Role::threat && look.palette == Palette::none ? "!" : symbol;
    }
    if (look.pictures && !brackets.empty() && look.palette == Palette::none) {
        return brackets[2] + symbol;
    }
    if (std::string picture = look.pictures ? pictureOf(cell, frame, width) : "";
        !picture.empty()) {
        return picture;
    }
    if (!brackets.empty()) {
        return brackets[0] + symbol + brackets[1];
    }
    return symbol;
}

void drawBox(Canvas& canvas, Bounds box, bool ruled, Style style) {
    const auto put = [&](Position at, std::string_view graphic, std::string_view ascii) {
        canvas.put(at, canvas.look().pick(graphic, ascii), style);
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

void drawBoard(Canvas& canvas, const Frame& shown, const Layout& layout, Flash flash) {
    const Look look = canvas.look();
    const bool rays = flash != Flash::none && shown.flash && look.palette == Palette::none;
    const Frame frame = rays ? withRays(shown) : shown;
    const Bounds bounds = frame.bounds;
    const WindowSize cell = layout.cell;
    const int right = layout.board.cols - 1;
    const auto rowOf = [&](int row) {
        return (layout.ruled ? 1 : 0) + (row - bounds.first.row + 1) * cell.rows - 1;
    };
    const Style border =
        look.hasGround() ? Style(Role::faint, Colour::olive, Colour::edge) : Role::faint;
    drawBox(canvas, {{0, 0}, {layout.board.rows - 1, right}}, layout.ruled, border);
    bounds.forEach([&](Position at) {
        const Position middle{rowOf(at.row), 1 + (at.col - bounds.first.col) * cell.cols};
        const Style style = styleAt(at, frame, flash, look);
        const Cell piece = frame.cells[at];
        const std::optional<std::string> figured =
            cell.cols >= figureWidth ? withFigure(symbolOf(piece, look), at, frame) : std::nullopt;
        const bool isTooFaint = figured && piece.role == Role::faint;
        drawPiece(canvas, middle, cell.cols, piece,
                  figured.value_or(appearanceOf(piece, frame, cell.cols, look)),
                  isTooFaint ? onGround({' ', Role::strong}, style.paper) : style);
        if (cell.rows > 1) {
            const Position up = beside(at, Direction::up);
            const Style above = bounds.contains(up) ? styleAt(up, frame, flash, look) : border;
            drawSeam(canvas, beside(middle, Direction::up), cell.cols, above, style);
        }
        if (cell.rows > 1 && at.row == bounds.last.row) {
            drawSeam(canvas, beside(middle, Direction::down), cell.cols, style, border);
        }
    });
    const Style gate =
        look.hasGround() ? onGround({'>', Role::strong}, Colour::edge) : Role::strong;
    if (frame.entranceRow) {
        canvas.put({rowOf(*frame.entranceRow), 0}, ">", gate);
    }
    if (frame.exitRow) {
        canvas.put({rowOf(*frame.exitRow), right}, ">", gate);
    }
}

} // namespace wilds
