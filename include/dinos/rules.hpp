#pragma once

// The valley's rules, as constants and pure functions. The classes use them to play, and the
// advisor uses them to work out what is likely to happen.

#include "core/Grid.hpp"
#include "dinos/globals.hpp"

namespace wilds::dinos {

/// A shot hits with a chance of 1 in shotsPerHit.
inline constexpr int shotsPerHit = 3;

struct Setup {
    int rows = 15;
    int cols = 18;
    int dinosaurs = 100;

    constexpr bool operator==(const Setup&) const = default;
};

inline constexpr Setup classicValley{};
inline constexpr Setup miniValley{3, 3, 2};

constexpr Bounds valleyBounds(int rows, int cols) {
    return {{1, 1}, {rows, cols}};
}

/// No dinosaur may start on the player's square, so a single square has no room for any.
constexpr bool hasRoom(Setup setup) {
    return setup.rows != 1 || setup.cols != 1 || setup.dinosaurs == 0;
}

constexpr bool isPlayable(Setup setup) {
    return valleyBounds(MAXROWS, MAXCOLS).contains({setup.rows, setup.cols}) &&
           setup.dinosaurs >= 0 && setup.dinosaurs <= MAXDINOSAURS && hasRoom(setup);
}

// The numbers above may be changed, within these limits.
static_assert(shotsPerHit >= 1, "shotsPerHit is the number of faces of a die, so at least 1");
static_assert(isPlayable(classicValley) && isPlayable(miniValley),
              "a valley has 1 to MAXROWS rows, 1 to MAXCOLS columns, and 0 to MAXDINOSAURS "
              "dinosaurs, which need a square other than the player's");
static_assert(MAXROWS < frameRows && MAXCOLS < frameCols, "a Frame must hold the largest valley");
static_assert(MAXDINOSAURS <= 255, "a Crowd counts the dinosaurs on a square in one byte");

/// How many dinosaurs stand on each square. Row 0 and column 0 are unused.
using Crowd = Grid<std::uint8_t, MAXROWS + 1, MAXCOLS + 1>;

/// Returns the character for a square that has that many dinosaurs and no player.
constexpr char symbolOfCrowd(int count) {
    if (count == 0) {
        return '.';
    }
    if (count == 1) {
        return 'D';
    }
    return static_cast<char>('0' + std::min<int>(count, 9)); // a 9 stands for nine or more
}

/// UP, DOWN, LEFT or RIGHT as a Direction.
constexpr std::optional<Direction> fromCode(int dir) {
    if (dir < 0 || dir >= NUMDIRS) {
        return std::nullopt;
    }
    return static_cast<Direction>(dir);
}

constexpr int codeOf(Direction way) {
    return static_cast<int>(way);
}

/// The square that is UP, DOWN, LEFT or RIGHT of `from`, even if that is beyond a wall. Any other
/// `dir` gives `from` itself.
constexpr Position nextSquare(Position from, int dir) {
    const std::optional<Direction> way = fromCode(dir);
    return way ? beside(from, *way) : from;
}

/// Returns the nearest square in that direction that has a dinosaur. It may be `from` itself.
template <typename CountAt>
constexpr std::optional<Position> firstInLine(Position from, Direction way, Bounds bounds,
                                              CountAt countAt) {
    for (Position at = from; bounds.contains(at); at = beside(at, way)) {
        if (countAt(at) > 0) {
            return at;
        }
    }
    return std::nullopt;
}

enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    shootUp,
    shootDown,
    shootLeft,
    shootRight,
    stand
};

inline constexpr std::array actions{Action::up,        Action::down,       Action::left,
                                    Action::right,     Action::shootUp,    Action::shootDown,
                                    Action::shootLeft, Action::shootRight, Action::stand};

constexpr bool isStep(Action action) {
    return action < Action::shootUp;
}

constexpr bool isShot(Action action) {
    return !isStep(action) && action != Action::stand;
}

/// The direction of a step or a shot.
constexpr Direction wayOf(Action action) {
    return directions[indexOf(action) % directions.size()];
}

constexpr Action stepping(Direction way) {
    return actions[indexOf(way)];
}

constexpr Action shooting(Direction way) {
    return actions[directions.size() + indexOf(way)];
}

} // namespace wilds::dinos
