#include "dogforest/fairness.hpp"

#include <bitset>

namespace wilds::dogforest {
namespace {

/// The end of a route that the search has found. It never crosses itself, so no meal counts twice.
struct Node {
    Position at;
    int strength;
    std::size_t previous;
    std::bitset<indexOf(forestBounds.area())> visited;
};

std::size_t bitOf(Position at) {
    return indexOf(at.row * forestSize + at.col);
}

Route routeTo(std::size_t last, const std::vector<Node>& nodes) {
    Route route;
    for (; last > 0; last = nodes[last].previous) {
        route.insert(route.begin(), nodes[last].at);
    }
    return route;
}

} // namespace

// Breadth first. A route is extended only while it is the strongest to have reached its square.
std::optional<Route> sureRoute(const Forest& forest) {
    std::vector<Node> nodes{{forest.start, startingStrength, 0, {}}};
    nodes[0].visited.set(bitOf(forest.start));
    ForestGrid<int> strongest;
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const Node node = nodes[next];
        if (node.at == forest.exit) {
            return routeTo(next, nodes);
        }
        for (const Direction way : directions) {
            const Position to = forestBounds.step(node.at, way);
            const Square square = forest.squares[to];
            const auto worst = [&] { return square == Square::food ? leastAmount : mostAmount; };
            // A dog that survives a wall's cost was strong enough to knock it down.
            const int strength = node.strength + changeOnEntering(square, worst);
            if (node.strength >= strongest[node.at] && !node.visited[bitOf(to)] &&
                strength > strongest[to]) {
                strongest[to] = strength;
                nodes.push_back({to, strength, next, node.visited});
                nodes.back().visited.set(bitOf(to));
            }
        }
    }
    return std::nullopt;
}

} // namespace wilds::dogforest
