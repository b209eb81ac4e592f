#pragma once

#include "catalog/Puzzle.hpp"
#include "dogforest/puzzles/Glade.hpp"

namespace wilds::dogforest {

/// What a walk comes to.
struct Outing {
    std::vector<Position> meals; ///< in the order of eating
    int walls = 0;
    bool doublesBack = false; ///< it enters some square twice
    int strength = 0;         ///< at its end
};

Outing outingOf(const Steps& steps, const Glade& glade);

/// The glade, with all that is said about it.
Puzzle puzzleOf(const Glade& glade, const Steps& best);

/// None if the costs were changed, since meals of one digit might then never pay.
std::vector<PuzzleIdea> puzzleIdeas();

} // namespace wilds::dogforest
