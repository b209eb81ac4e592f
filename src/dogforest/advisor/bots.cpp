#include "dogforest/advisor/bots.hpp"

#include "core/lists.hpp"
#include "dogforest/ForestView.hpp"
#include "dogforest/advisor/CheapestRoutes.hpp"

namespace wilds::dogforest {

const Sight& sightOf(const View& view) {
    return dynamic_cast<const ForestView&>(view).sight();
}

bool isBlocked(const Sight& sight, Position to) {
    return to == sight.dog || (isWall(sight.forest.squares[to]) && !canKnockDown(sight.strength));
}

Direction stepAlong(const std::vector<Position>& route, const Sight& sight) {
    const Position goal = route.empty() ? sight.forest.exit : route.front();
    return leastBy(directions, [&](Direction way) {
        const Position to = forestBounds.step(sight.dog, way);
        return isBlocked(sight, to) ? forestBounds.area() : distance(to, goal);
    });
}

Direction CarefulBot::choose(const Sight& sight) {
    constexpr double trapAversion = 1.6; // a trap also makes the outcome less certain
    CheapestRoutes::Terrain terrain(sight, trapAversion);
    terrain.ends.fill(false);
    return stepAlong(CheapestRoutes(terrain, sight.dog).routeTo(sight.forest.exit), sight);
}

} // namespace wilds::dogforest
