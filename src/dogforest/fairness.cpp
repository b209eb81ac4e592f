#include "dogforest/fairness.hpp"

#include <bitset>

namespace wilds::dogforest {
namespace {

/// A route that never crosses itself, so that no meal counts twice.
struct Walk {
    Position at;
    int strength;
    std::size_t previous;
    Direction lastStep;
    std::bitset<indexOf(forestBounds.area())> visited;
};

std::size_t bitOf(Position at) {
    return indexOf(at.row * forestSize + at.col);
}

std::vector<Direction> stepsOf(const std::vector<Walk>& walks, std::size_t last) {
    std::vector<Direction> steps;
    for (; last > 0; last = walks[last].previous) {
        steps.insert(steps.begin(), walks[last].lastStep);
    }
    return steps;
}

} // namespace

// Breadth first. A walk is extended only while it is the strongest to have reached its square.
std::optional<std::vector<Direction>> sureRoute(const Forest& forest) {
    std::vector<Walk> walks{{forest.start, startingStrength, 0, Direction::up, {}}};
    walks[0].visited.set(bitOf(forest.start));
    ForestGrid<int> strongest;
    for (std::size_t next = 0; next < walks.size(); ++next) {
        const Walk walk = walks[next];
        if (walk.at == forest.exit) {
            return stepsOf(walks, next);
        }
        for (const Direction way : directions) {
            const Position to = forestBounds.step(walk.at, way);
            const Square square = forest.squares[to];
            const auto worst = [&] { return square == Square::food ? leastAmount : mostAmount; };
            // A dog that survives a wall's cost was strong enough to knock it down.
            const int strength = walk.strength + changeOnEntering(square, worst);
            if (walk.strength >= strongest[walk.at] && !walk.visited[bitOf(to)] &&
                strength > strongest[to]) {
                strongest[to] = strength;
                walks.push_back({to, strength, next, way, walk.visited});
                walks.back().visited.set(bitOf(to));
            }
        }
    }
    return std::nullopt;
}

} // namespace wilds::dogforest
