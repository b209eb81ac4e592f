// A search of every route, in which each meal is the largest and no hidden trap is in the way.

#include "dogforest/advisor/Plan.hpp"

#include <map>
#include <queue>
#include <set>

namespace wilds::dogforest {
namespace {

/// Where the dog is, and the meals, traps and walls that it has cleared away, by square number.
using SearchState = std::pair<int, std::set<int>>;

int numberOf(Position at) {
    return at.row * forestSize + at.col;
}

} // namespace

bool isHopeless(const Sight& sight) {
    constexpr std::size_t mostStates = 10'000; // beyond that, we cannot say that it is
    std::map<SearchState, int> strongest;
    std::priority_queue<std::pair<int, SearchState>> open;
    open.push({sight.strength, {numberOf(sight.dog), {}}});
    while (!open.empty() && strongest.size() < mostStates) {
        const auto [strength, state] = open.top();
        open.pop();
        for (const Direction way : directions) {
            const Position to =
                forestBounds.step({state.first / forestSize, state.first % forestSize}, way);
            SearchState next{numberOf(to), state.second};
            const Square square =
                next.second.contains(next.first) ? Square::open : sight.forest.squares[to];
            if (square == Square::exit) {
                return false;
            }
            if (square != Square::open) {
                next.second.insert(next.first);
            }
            // A hidden trap may take less than a step, if the rules' numbers were changed.
            const Square met =
                leastAmount < stepCost && square == Square::open ? Square::trap : square;
            const auto luckiest = [&] { return met == Square::food ? mostAmount : leastAmount; };
            const int left = strength + changeOnEntering(met, luckiest);
            if (left > 0 && left > strongest[next]) {
                strongest[next] = left;
                open.emplace(left, std::move(next));
            }
        }
    }
    return open.empty();
}

} // namespace wilds::dogforest
