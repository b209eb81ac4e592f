#pragma once

#include "core/Advisor.hpp"
#include "core/Deal.hpp"

namespace wilds {

/// How good a position is.
struct Reading {
    double level; ///< by the game's Measure
    bool exact;
};

/// The figure that a game's advisor plays for and its review draws, and the words for it. We call
/// that figure the level of a position.
struct Measure {
    std::string title;     ///< of the review's graph
    std::string_view unit; ///< to put after a level on the graph's scale
    double leastTop;       ///< a graph to share goes from 0 to at least this level

    double (*ofResult)(const Outcome&);
    /// Such as "about 52%".
    std::string (*inWords)(Reading);
    // Each of these gives a sentence with a space before it, or nothing if no loss would show.
    std::string (*costOfMove)(const Verdict&);
    std::string (*costOfLuck)(Reading before, Reading after);
};

/// In percent.
Measure chanceOfWinning();

} // namespace wilds
