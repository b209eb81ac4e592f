#pragma once

#include "core/Dice.hpp"

#include <map>

namespace wilds {

/// For each run of puzzles without end, the most that were solved in a row at the first try.
struct Streaks {
    std::map<Seed, int> bySeed;

    int best() const;
};

// These throw std::runtime_error with the file and the cause, and then leave it as it is.

Streaks loadStreaks();
void storeStreak(Seed run, int streak);

} // namespace wilds
