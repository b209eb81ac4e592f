#include "dogforest/advisor/CheapestRoutes.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace wilds::dogforest {
namespace {

constexpr int eighths = 8;

} // namespace

bool isSuspect(const Sight& sight, Position at) {
    return sight.hiddenTraps > 0 && sight.forest.squares[at] == Square::open &&
           !sight.forest.trodden[at];
}

double trapChance(const Sight& sight) {
    int suspects = 0;
    forestBounds.forEach([&](Position at) { suspects += isSuspect(sight, at) ? 1 : 0; });
    return suspects > 0 ? std::min(static_cast<double>(sight.hiddenTraps) / suspects, 1.0) : 0;
}

CheapestRoutes::Terrain::Terrain(const Sight& sight, double trapAversion)
    : suspectWeight(
          static_cast<int>(std::lround(eighths * trapAversion * trapChance(sight) * trapExtra))) {
    forestBounds.forEach([&](Position at) {
        const Square square = sight.forest.squares[at];
        const auto trapInSight = [=] { return static_cast<int>(trapAversion * meanAmount); };
        ends[at] = square == Square::food || square == Square::exit;
        entry[at] = {ends[at] ? 0 : -changeOnEntering(square, trapInSight),
                     isSuspect(sight, at) ? 1 : 0};
    });
}

// Bellman-Ford with a queue: on so small a grid it beats a heap.
CheapestRoutes::CheapestRoutes(const Terrain& terrain, Position from) : m_from(from) {
    ForestGrid<int> weights;
    weights.fill(std::numeric_limits<int>::max());
    ForestGrid<bool> queued;
    std::vector<Position> queue{from};
    queue.reserve(2 * indexOf(forestBounds.area()));
    weights[from] = 0;
    m_costs[from] = {0, 0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Position at = queue[next];
        queued[at] = false;
        for (const Direction way : directions) {
            const Position to = forestBounds.step(at, way);
            const RouteCost entry = terrain.entry[to];
            const int weight =
                weights[at] + eighths * entry.strength + terrain.suspectWeight * entry.suspects;
            if (weight < weights[to]) {
                weights[to] = weight;
                m_costs[to] = {m_costs[at].strength + entry.strength,
                               m_costs[at].suspects + entry.suspects};
                m_previous[to] = at;
                if (!terrain.ends[to] && !std::exchange(queued[to], true)) {
                    queue.push_back(to);
                }
            }
        }
    }
}

Route CheapestRoutes::routeTo(Position to) const {
    Route route;
    for (; m_costs[to].strength != RouteCost::unreachable && to != m_from; to = m_previous[to]) {
        route.push_back(to);
    }
    std::reverse(route.begin(), route.end());
    return route;
}

} // namespace wilds::dogforest
