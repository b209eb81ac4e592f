#pragma once

#include "recording/Streaks.hpp"

#include <string>

namespace wilds {

/// The level rises with each puzzle that is solved at the first try, and falls with each other.
int levelAfter(RunTry result);

/// How a run of puzzles without end has gone so far.
struct PuzzleRun {
    Seed seed;
    int level = 1;
    int tried = 0;
    int solved = 0; ///< at the first try
    int streak = 0;
    int longest = 0;
    std::optional<int> record{}; ///< the best streak before it, if this run counts against that

    RunTry add(bool right);

    std::string inWords() const;
};

} // namespace wilds
