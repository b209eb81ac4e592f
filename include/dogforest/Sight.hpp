#pragma once

#include "dogforest/News.hpp"

namespace wilds::dogforest {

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
