#pragma once

#include "catalog/Riddle.hpp"
#include "dinos/Field.hpp"

namespace wilds::dinos {

/// Small enough to get large squares in a standard window.
inline constexpr Setup puzzleValley{7, 8, 12};

/// The rules' numbers may be changed. The proofs need a shot that can miss, and the search needs
/// one that is sometimes clearly the least risk.
inline constexpr bool hasPuzzles = isPlayable(puzzleValley) && shotsPerHit >= 2 && shotsPerHit <= 4;

enum class PuzzleKind : std::uint8_t { onlySafeMove, leastRisk, wayOut };

/// A position with one right answer.
struct Find {
    PuzzleKind kind;
    Field field;
    Action answer;
    /// For a way out: the most awkward reply to that answer, which leaves one safe step.
    std::optional<Field> reply{};
};

/// Deals valleys until one is a puzzle of that level. Everybody must get the same puzzles on the
/// same day, so no step of this may ever change.
Find findPuzzle(Seed seed, int level);

/// That position, with all that is said about it.
Puzzle dealPuzzle(Seed seed, int level);

} // namespace wilds::dinos
