#pragma once

#include "dogforest/rules.hpp"

#include <string>

namespace wilds::dogforest {

/// The outcome of the last move.
struct News {
    enum class Kind : std::uint8_t { none, meal, trap, exit, edge, tooWeak, knocked, hesitated };

    Kind kind = Kind::none;
    int change = 0; ///< in strength

    static News ofEntering(Square square, int change);

    /// One sentence about the dog of that name. Empty after a plain step.
    std::string sentence(std::string_view name) const;
};

/// A round as the player sees it: a plain value with no dice and no hidden trap in it.
struct Sight {
    Forest forest; ///< a hidden trap is open ground here
    Level level = Level::easy;
    Position dog;
    int strength = startingStrength;
    int moves = 0;
    News news;
    int hiddenTraps = 0;            ///< the level's number, less those that have sprung
    std::optional<Position> wall{}; ///< the one that the question is about

    char symbolAt(Position at) const {
        return at == dog ? dogSymbol : static_cast<char>(forest.squares[at]);
    }
};

} // namespace wilds::dogforest
