#pragma once

// Which puzzles are set. Everybody must get the same ones on the same day.

#include "catalog/GameEntry.hpp"
#include "core/dates.hpp"

namespace wilds {

/// A puzzle that is chosen, but not yet searched for. It points into the games.
struct PuzzlePick {
    const GameEntry* game;
    const PuzzleIdea* idea;
    Seed seed;

    Puzzle deal() const { return idea->deal(seed); }
};

/// Whether each level has an idea. The functions below need that.
bool hasPuzzles(Games games);

/// One for each of a day's levels, all with different ideas.
std::vector<PuzzlePick> puzzlesOf(Day day, Games games);

/// For a run without end. It has another idea than the one that is named.
PuzzlePick puzzleAfter(std::string_view lastIdea, int level, Seed seed, Games games);

} // namespace wilds
