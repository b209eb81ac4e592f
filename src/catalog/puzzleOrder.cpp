#include "catalog/puzzleOrder.hpp"

#include "core/lists.hpp"

#include <set>

namespace wilds {
namespace {

template <typename List>
const auto& drawnFrom(const List& list, Dice& dice) {
    return list[indexOf(dice.roll(0, static_cast<int>(list.size()) - 1))];
}

std::vector<const PuzzleIdea*> ideasAt(int level, const GameEntry& game) {
    std::vector<const PuzzleIdea*> ideas;
    for (const PuzzleIdea& idea : game.puzzleIdeas) {
        if (idea.level == level) {
            ideas.push_back(&idea);
        }
    }
    return ideas;
}

/// The game is drawn first, so that it does not matter how many ideas each has.
PuzzlePick pickAt(int level, Games games, Dice& dice) {
    while (true) {
        const GameEntry& game = drawnFrom(games, dice);
        if (const auto ideas = ideasAt(level, game); !ideas.empty()) {
            const PuzzleIdea* idea = drawnFrom(ideas, dice);
            return {&game, idea, scramble(dice.state())};
        }
    }
}

bool isVaried(const std::vector<PuzzlePick>& picks) {
    std::set<std::string_view> ideas;
    for (const PuzzlePick& pick : picks) {
        ideas.insert(pick.idea->name);
    }
    return ideas.size() == picks.size();
}

} // namespace

bool hasPuzzles(Games games) {
    for (int level = 1; level <= highestLevel; ++level) {
        if (!anyOf(games, [&](const GameEntry& game) { return !ideasAt(level, game).empty(); })) {
            return false;
        }
    }
    return true;
}

std::vector<PuzzlePick> puzzlesOf(Day day, Games games) {
    Dice dice(nextSeed(dailySeed(day)));
    std::vector<PuzzlePick> picks;
    while (picks.empty() || !isVaried(picks)) {
        picks.clear();
        for (int level = 1; level <= puzzlesPerDay; ++level) {
            picks.push_back(pickAt(level, games, dice));
        }
    }
    return picks;
}

PuzzlePick puzzleAfter(std::string_view lastIdea, int level, Seed seed, Games games) {
    Dice dice(seed);
    PuzzlePick pick = pickAt(level, games, dice);
    while (pick.idea->name == lastIdea) {
        pick = pickAt(level, games, dice);
    }
    return pick;
}

} // namespace wilds
