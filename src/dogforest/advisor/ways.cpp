#include "dogforest/advisor/ways.hpp"

#include "dogforest/advisor/Paths.hpp"
#include "dogforest/cells.hpp"

namespace wilds::dogforest {

Walk walkAlong(const Sight& sight, const Way& way) {
    Walk walk{sight};
    for (const Position at : way) {
        const Square square = walk.end.forest.squares[at];
        if (at == walk.end.dog) {
            walk.cost += hesitationCost;
        } else if (square == Square::food) {
            walk.meals.push_back(at);
        } else {
            walk.cost -= changeOnEntering(square, [] { return static_cast<int>(meanAmount); });
        }
        walk.walls += isWall(square) ? 1 : 0;
        walk.end.dog = at;
        walk.end.forest.tread(at);
    }
    return walk;
}

Way upTo(const Way& way, Position last) {
    return {way.begin(), std::find(way.begin(), way.end(), last) + 1};
}

Way cheapestWay(const Sight& sight, Position to, std::optional<Position> closed) {
    Paths::Terrain terrain(sight);
    terrain.suspectWeight = 0;
    forestBounds.forEach(
        [&](Position at) { terrain.ends[at] = at == sight.forest.exit || at == closed; });
    return Paths(terrain, sight.dog).routeTo(to);
}

std::vector<Mark> marksAlong(const Sight& sight, const Way& way) {
    std::vector<Mark> marks;
    for (std::size_t i = 0; i + 1 < way.size(); ++i) {
        const Position at = way[i];
        const Square square = sight.forest.squares[at];
        if (isWall(square) && at != sight.wall) { // that one has a mark of its own
            marks.push_back({at, breachCell});
        } else if (square == Square::open && at != sight.dog) {
            const Cell arrow{arrowOf(stepBetween(at, way[i + 1]).value()), Role::advice};
            marks.push_back({at, std::count(way.begin(), way.end(), at) > 1 ? twiceCell : arrow});
        }
    }
    return marks;
}

} // namespace wilds::dogforest
