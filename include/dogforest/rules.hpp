#pragma once

// The forest's rules, as constants and pure functions. The classes use them to play, and the
// advisor uses them to work out what is likely to happen.

#include "core/Grid.hpp"

#include <vector>

namespace wilds::dogforest {

inline constexpr int forestSize = 20;
inline constexpr Bounds forestBounds{{0, 0}, {forestSize - 1, forestSize - 1}};

template <typename Value>
using ForestGrid = Grid<Value, forestSize, forestSize>;

inline constexpr std::string_view defaultName = "fluffy";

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

// The numbers and characters above may be changed, within these limits.
static_assert(forestSize >= 2 && forestSize <= frameRows,
              "forestSize must leave room for the dog and the exit, and fit the screen's Frame");
static_assert(wallCount >= 0 && wallCount <= 2 * (forestSize / 2),
              "each wall needs an odd row or column of its own: lower wallCount");
static_assert(std::all_of(levels.begin(), levels.end(),
                          [](Level level) {
                              const Recipe recipe = recipeOf(level);
                              return recipe.wallLength >= 0 && recipe.wallLength <= forestSize &&
                                     recipe.food >= 0 && recipe.traps >= 0;
                          }),
              "in recipeOf, no wall may be longer than forestSize, and no number negative");
static_assert(startingStrength >= 1 && startingStrength <= 1000,
              "the dog must start alive, and the advisor keeps a table of every strength");
static_assert(stepCost >= 1 && stepCost <= 100 && wallCost >= 1 && wallCost <= 100,
              "the advisor's search for paths needs stepCost and wallCost from 1 to 100");
static_assert(hesitationCost >= 0 && hesitationCost <= wallCost,
              "leaving a wall standing cannot pay, or cost more than knocking it down");
static_assert(leastAmount >= 1 && leastAmount <= mostAmount && mostAmount <= 100,
              "the advisor tries every amount, so 1 <= leastAmount <= mostAmount <= 100");
static_assert(
    [] {
        std::array symbols{dogSymbol,
                           char(Square::open),
                           char(Square::food),
                           char(Square::trap),
                           char(Square::horizontalWall),
                           char(Square::exit),
                           char(Square::verticalWall)};
        std::sort(symbols.begin(), symbols.end());
        return symbols.front() >= ' ' && symbols.back() <= '~' &&
               std::adjacent_find(symbols.begin(), symbols.end()) == symbols.end();
    }(),
    "the dog and each kind of Square need a printable character of their own");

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
    ForestGrid<bool> trodden;  ///< where the dog has been
    ForestGrid<bool> sprung{}; ///< where it met a trap

    bool operator==(const Forest&) const = default;

    /// Records that the dog entered the square, and removes any food, trap or wall from it.
    constexpr void tread(Position at) {
        sprung[at] = sprung[at] || squares[at] == Square::trap;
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
