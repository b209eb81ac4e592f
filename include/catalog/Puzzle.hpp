#pragma once

#include "catalog/Exercise.hpp"
#include "core/Dice.hpp"

namespace wilds {

/// Its answer is proved, and rests on no advisor's opinion.
struct Puzzle {
    std::string teaching; ///< the same for every puzzle with its title
    Exercise exercise;
};

/// Puzzles have levels from 1 to this.
inline constexpr int highestLevel = 7;
/// A day has one puzzle of each level up to this.
inline constexpr int puzzlesPerDay = 5;

/// What a puzzle is about. It is chosen before the position is searched for, or the commonest idea
/// would crowd out the rest.
struct PuzzleIdea {
    std::string_view name; ///< several may have the same; it is never shown, since it would tell
    int level;
    std::function<Puzzle(Seed)> deal;
};

} // namespace wilds
