#pragma once

#include "catalog/Riddle.hpp"
#include "core/Dice.hpp"

namespace wilds {

/// Its answers are proved, and rest on no advisor's opinion.
struct Puzzle {
    std::string teaching;        ///< the same for every puzzle with its title
    std::vector<Riddle> riddles; ///< each after the first follows from the answer before it
};

/// Puzzles come in this many levels, from 1. A day has one of each.
inline constexpr int puzzleLevels = 5;

/// What a puzzle is about. It is chosen before the position is searched for, or the commonest idea
/// would crowd out the rest.
struct PuzzleIdea {
    std::string_view name; ///< several may have the same; it is never shown, since it would tell
    int level;
    std::function<Puzzle(Seed)> deal;
};

} // namespace wilds
