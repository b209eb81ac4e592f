#pragma once

#include "dinos/rules.hpp"

namespace wilds::dinos {

/// A valley as the player sees it: a plain value with no dice in it.
struct Field {
    Bounds bounds;
    Position player;
    int dinosaurs = 0;
    Crowd crowd;

    /// How many dinosaurs are at most that many steps from the square.
    int countWithin(Position square, int steps) const {
        int count = 0;
        bounds.forEach(
            [&](Position at) { count += distance(at, square) <= steps ? crowd[at] : 0; });
        return count;
    }

    /// Where the player is after that action.
    Position squareAfter(Action action) const {
        return isStep(action) ? bounds.step(player, wayOf(action)) : player;
    }

    /// In how many of the four directions a step from the square meets a wall.
    int wallsBeside(Position at) const {
        return (at.row == bounds.first.row ? 1 : 0) + (at.row == bounds.last.row ? 1 : 0) +
               (at.col == bounds.first.col ? 1 : 0) + (at.col == bounds.last.col ? 1 : 0);
    }

    /// To the nearest one.
    int stepsToCorner(Position at) const {
        return std::min<int>(at.row - bounds.first.row, bounds.last.row - at.row) +
               std::min<int>(at.col - bounds.first.col, bounds.last.col - at.col);
    }

    /// Whether a dinosaur is in the square's row or column.
    bool hasShotFrom(Position square) const {
        return std::any_of(directions.begin(), directions.end(), [&](Direction way) {
            return firstInLine(square, way, bounds, [this](Position at) { return crowd[at]; });
        });
    }

    /// The square that a shot in that direction is aimed at.
    std::optional<Position> target(Direction way) const {
        return firstInLine(player, way, bounds, [this](Position at) { return crowd[at]; });
    }
};

} // namespace wilds::dinos
