#pragma once

#include "core/Grid.hpp"

#include <span>
#include <string>
#include <vector>

namespace wilds {

/// What something on the screen is. The console decides how each role looks.
enum class Role : std::uint8_t {
    plain,
    faint,
    strong,
    player,
    good,
    bad,
    goal,
    path,
    marked,
    calm,   ///< a creature that is no danger this turn
    threat, ///< one that is
    refuge, ///< one to step onto
    target, ///< one to shoot
    wall,
    breach, ///< a wall that may be about to fall
    trail,  ///< ground that has been walked on
    advice, ///< the way to go next
    planned ///< a stop on that way, or after it
};

/// Whether a cell in that role fills its whole square.
constexpr bool isSolid(Role role) {
    return role == Role::wall || role == Role::breach;
}

/// The symbols that a console may draw as arrows, in the order of Direction.
inline constexpr std::string_view arrowSymbols = "^v<>";

constexpr char arrowOf(Direction way) {
    return arrowSymbols[indexOf(way)];
}

struct Cell {
    char symbol = ' ';
    Role role = Role::plain;

    bool operator==(const Cell&) const = default;
};

struct Mark {
    Position at;
    Cell cell;
};

/// A percentage below 100, which is written beside a square's symbol if there is room.
struct SquareFigure {
    Position at;
    int value;
};

struct Line {
    std::string text;
    Role role = Role::plain;
};

/// Lines, and marks on the squares that they speak of.
struct Commentary {
    std::vector<Line> lines;
    std::vector<Mark> marks{};
};

/// How a game ended.
struct Result {
    std::string cause; ///< a sentence
    bool won;

    Line inWords(char gap = ' ') const {
        return {cause + gap + (won ? "You win." : "You lose."), won ? Role::good : Role::bad};
    }
};

struct Fact {
    std::string_view label;
    std::string value;
};

struct Gauge {
    int value = 0;
    int full = 1;
    int change = 0; ///< in the last turn
};

struct LegendEntry {
    Cell cell;
    std::string_view meaning;
    std::string_view alike{}; ///< other symbols that it explains too
};

/// What may be drawn for a symbol: one code point that Unicode makes wide.
struct Picture {
    char symbol;
    std::string_view emoji;
    bool stacks = false; ///< a digit stands for that many of it
};

/// Where the last turn's event was, for a console to light up.
struct Highlight {
    Position at;
    bool bad = false;
};

/// One moment of a game, as a value that a console can lay out.
struct Frame {
    std::string title;
    Bounds bounds;
    Grid<Cell, frameRows, frameCols> cells;
    std::optional<int> entranceRow; ///< marked on the left border
    std::optional<int> exitRow;     ///< marked on the right border

    int turn = 0;
    std::vector<Fact> status; ///< the most important first
    std::optional<Gauge> gauge;
    Line event; ///< what the last turn brought, if worth saying
    std::optional<Result> result;
    std::span<const LegendEntry> legend;

    Line outlook{};         ///< what the next turn threatens
    std::string epilogue{}; ///< how the result came about
    std::string prompt{};   ///< says more than the question's own, if it is not empty
    int left = 0;           ///< as in Outcome

    std::span<const LegendEntry> markLegend{}; ///< each is listed only while it is on the board
    std::span<const Picture> pictures{};
    std::optional<Highlight> flash{};
    std::vector<SquareFigure> figures{};
    std::string_view figuresMeaning{}; ///< for the legend
};

/// The columns of a square with its figure, such as "D 44".
inline constexpr int figureWidth = 4;

/// The symbol and that square's figure, or "44%" for an empty square. Nothing if it has no figure.
std::optional<std::string> withFigure(std::string_view symbol, Position at, const Frame& frame);

Frame marked(Frame frame, std::span<const Mark> marks);

/// The symbols in that part of the board that the entry explains, each once.
std::string symbolsFor(const LegendEntry& entry, const Frame& frame, Bounds part);

/// A part of the board as plain lines, with a legend under it.
std::string sketch(const Frame& frame, Bounds part);

} // namespace wilds
