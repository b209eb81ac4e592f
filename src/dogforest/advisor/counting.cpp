#include "dogforest/advisor/counting.hpp"

#include "dogforest/advisor/CheapestRoutes.hpp"
#include "dogforest/cells.hpp"

namespace wilds::dogforest {

RouteSummary summaryOf(const Sight& sight, const Route& route) {
    RouteSummary summary{sight};
    for (const Position at : route) {
        const Square square = summary.end.forest.squares[at];
        if (at == summary.end.dog) {
            summary.cost += hesitationCost;
        } else if (square == Square::food) {
            summary.meals.push_back(at);
        } else {
            summary.cost -= changeOnEntering(square, [] { return static_cast<int>(meanAmount); });
        }
        summary.walls += isWall(square) ? 1 : 0;
        summary.end.dog = at;
        summary.end.forest.tread(at);
    }
    return summary;
}

Route upTo(const Route& route, Position last) {
    return {route.begin(), std::find(route.begin(), route.end(), last) + 1};
}

Route cheapestRoute(const Sight& sight, Position to, std::optional<Position> closed) {
    CheapestRoutes::Terrain terrain(sight);
    terrain.suspectWeight = 0;
    forestBounds.forEach(
        [&](Position at) { terrain.ends[at] = at == sight.forest.exit || at == closed; });
    return CheapestRoutes(terrain, sight.dog).routeTo(to);
}

std::vector<Mark> marksAlong(const Sight& sight, const Route& route) {
    std::vector<Mark> marks;
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
        const Position at = route[i];
        const Square square = sight.forest.squares[at];
        if (isWall(square) && at != sight.wall) { // that one has a mark of its own
            marks.push_back({at, breachCell});
        } else if (square == Square::open && at != sight.dog) {
            const Cell arrow{arrowOf(stepBetween(at, route[i + 1]).value()), Role::advice};
            marks.push_back(
                {at, std::count(route.begin(), route.end(), at) > 1 ? twiceCell : arrow});
        }
    }
    return marks;
}

} // namespace wilds::dogforest
