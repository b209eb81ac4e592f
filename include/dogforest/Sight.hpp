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

    char symbolAt(Position at) const {
        return at == dog ? dogSymbol : static_cast<char>(forest.squares[at]);
    }
};

} // namespace wilds::dogforest
