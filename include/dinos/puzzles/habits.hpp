#pragma once

// Rules of thumb that choose a square without looking at the dinosaurs' replies.

#include "dinos/puzzles/proof.hpp"

namespace wilds::dinos {

enum class Habit : std::uint8_t { smallestCrowd, emptiestAhead, offTheWalls };

inline constexpr std::array habits{Habit::smallestCrowd, Habit::emptiestAhead, Habit::offTheWalls};

/// Those of the squares that it likes best. There must be at least one.
Squares favouritesOf(Habit habit, Squares squares, const Field& field);

} // namespace wilds::dinos
