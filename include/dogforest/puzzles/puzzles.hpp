#pragma once

#include "catalog/Puzzle.hpp"
#include "dogforest/puzzles/Glade.hpp"

namespace wilds::dogforest {

/// The glade, with all that is said about it.
Puzzle puzzleOf(const Glade& glade, const Route& best);

/// None if the costs were changed, since meals of one digit might then never pay.
std::vector<PuzzleIdea> puzzleIdeas();

} // namespace wilds::dogforest
