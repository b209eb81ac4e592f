#pragma once

// The forest's rules as constants and pure functions. Board applies them with real dice, and the
// advisors take expectations over them.

#include "core/Grid.hpp"

#include <vector>

namespace wilds::dogforest {

inline constexpr int forestSize = 20;
inline constexpr Bounds forestBounds{{0, 0}, {forestSize - 1, forestSize - 1}};

template <typename Value>
using ForestGrid = Grid<Value, forestSize, forestSize>;

inline constexpr int wallCount = 10;
inline constexpr int startingStrength = 50;
inline constexpr int stepCost = 2;
inline constexpr int wallCost = 6;
inline constexpr int hesitationCost = 1; ///< for leaving a wall standing

/// A meal gives, and a trap takes, an amount in this range.
inline constexpr int leastAmount = 2;
inline constexpr int mostAmount = 17;

constexpr bool canKnockDown(int strength) {
    return strength > wallCost;
}

enum class Level : std::uint8_t { easy, medium, hard };

inline constexpr std::array levels{Level::easy, Level::medium, Level::hard};

struct Recipe {
    std::string_view name;
    int wallLength;
    int food;
    int traps;
};

constexpr Recipe recipeOf(Level level) {
    constexpr std::array<Recipe, levels.size()> recipes{
        {{"easy", 9, 20, 14}, {"medium", 13, 18, 12}, {"hard", 16, 16, 10}}};
    return recipes[indexOf(level)];
}

/// Each value is the character that shows it.
enum class Square : char {
    open = ' ',
    horizontalWall = '_',
    verticalWall = '|',
    food = 'F',
    trap = 'T',
    exit = 'E'
};

inline constexpr char dogSymbol = 'D';

constexpr bool isWall(Square square) {
    return square == Square::horizontalWall || square == Square::verticalWall;
}

/// The change in strength on entering a square. `amount()` is called only for a meal or a trap.
template <typename Amount>
constexpr int changeOnEntering(Square square, Amount amount) {
    switch (square) {
    case Square::open:
        return -stepCost;
    case Square::horizontalWall:
    case Square::verticalWall:
        return -wallCost;
    case Square::food:
        return amount();
    case Square::trap:
        return -amount();
    case Square::exit:
        break;
    }
    return 0;
}

struct Forest {
    ForestGrid<Square> squares;
    Position start;
    Position exit;
    ForestGrid<bool> trodden; ///< where the dog has been

    /// Whatever was on the square is gone for good.
    constexpr void tread(Position at) {
        squares[at] = Square::open;
        trodden[at] = true;
    }
};

inline std::vector<Position> squaresOf(const Forest& forest, Square kind) {
    std::vector<Position> found;
    forestBounds.forEach([&](Position at) {
        if (forest.squares[at] == kind) {
            found.push_back(at);
        }
    });
    return found;
}

} // namespace wilds::dogforest
