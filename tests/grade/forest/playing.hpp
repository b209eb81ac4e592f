#pragma once

#include "forest/walks.hpp"

namespace grading {

/// What the screens of the solution's own games can show to be wrong.
enum class Finding {
    // In printBoard.
    squares,
    ends,
    traps,
    // In moveDog.
    step,
    edge,
    wall,
    won
};

/// Fails the trial with the first screen that showed it.
void expectNoFinding(Finding finding);

} // namespace grading
