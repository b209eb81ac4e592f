#pragma once

#include "core/Dice.hpp"

#include <map>
#include <optional>

namespace wilds {

/// A first try in a run of puzzles without end.
struct RunTry {
    int level;
    int streak; ///< how many in a row have been solved, with this one; 0 if it was missed
};

/// What is kept of those runs.
struct Streaks {
    std::map<Seed, int> bySeed; ///< each run's longest
    int highestSolved = 0;      ///< of the levels; 0 if none is known
    std::optional<RunTry> latest;

    int best() const;
};

// These throw std::runtime_error with the file and the cause, and then leave it as it is.

Streaks loadStreaks();
void storeRunTry(Seed run, RunTry result);

} // namespace wilds
