#pragma once

#include "catalog/Puzzle.hpp"
#include "dinos/puzzles/proof.hpp"

namespace wilds::dinos {

/// Small enough to get large squares in a standard window.
inline constexpr Setup puzzleValley{7, 8, 12};

/// A position with one right answer.
struct Find {
    enum class Goal : std::uint8_t { safeMove, leastRisk, wayOut };

    Goal goal;
    Field field;
    std::vector<Action> answers; ///< the ways to give it, such as standing and every shot
    Position wayOut{};           ///< for that goal, the square that is sure to be safe next turn

    Position square() const { return field.squareAfter(answers.front()); }
};

/// The position, with all that is said about it.
Puzzle puzzleOf(const Find& find);

/// None if the rules' numbers were changed so far that the search might never end.
std::vector<PuzzleIdea> puzzleIdeas();

} // namespace wilds::dinos
