// A route, explained. Costs here leave out hidden traps, so that a player can count them on the
// board.

#include "core/View.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/advisor/Plan.hpp"

#include <cmath>

namespace wilds::dogforest {
namespace {

/// The cheapest way between two squares, without entering `closed`. The last square is not counted.
int costBetween(const Sight& sight, Position from, Position to,
                std::optional<Position> closed = {}) {
    Paths::Terrain terrain = terrainOverMeals(sight);
    terrain.suspectWeight = 0;
    terrain.entry[to] = {0, 0};
    terrain.ends[to] = true;
    if (closed) {
        terrain.ends[*closed] = true;
    }
    return Paths(terrain, from).legTo(to).cost;
}

/// The route's first meal, or else the exit.
Position goalOf(const Sight& sight, const std::vector<Position>& route) {
    const Position* meal =
        firstWhere(route, [&](Position at) { return sight.forest.squares[at] == Square::food; });
    return meal != nullptr ? *meal : sight.forest.exit;
}

std::string aboutGoal(const Sight& sight, const std::vector<Position>& route, Position goal) {
    const Position exit = sight.forest.exit;
    const int direct = costBetween(sight, sight.dog, exit);
    const std::string directCost = concat(" costs ", direct, " of your ", sight.strength);
    if (goal == exit) {
        return direct == 0 ? "Entering it costs nothing."
                           : "The cheapest way" + directCost + ", and no detour would pay.";
    }
    const int detour =
        costBetween(sight, sight.dog, goal) + costBetween(sight, goal, exit) - direct;
    const std::string text =
        detour <= 0 ? "It costs no detour" : concat("The detour costs ", detour);
    if (detour < meanAmount) {
        return concat(text, ", and a meal gives about ", std::lround(meanAmount), '.');
    }
    const auto later = std::count_if(route.begin(), route.end(), [&](Position at) {
        return at != goal && sight.forest.squares[at] == Square::food;
    });
    if (later > 0) {
        return text + ", but it leads on to " + counted(later, "more meal") + '.';
    }
    return text + ", but the way to the exit" + directCost + '.';
}

/// About the wall in question, or else the first on the way to the goal.
std::string aboutWall(const Sight& sight, const std::vector<Position>& route, Position goal) {
    const auto end = std::find(route.begin(), route.end(), goal);
    const auto breach = std::find_if(route.begin(), end,
                                     [&](Position at) { return isWall(sight.forest.squares[at]); });
    if (!sight.wall && breach == end) {
        return "";
    }
    const Position wall = sight.wall ? *sight.wall : *breach;
    const int avoiding = costBetween(sight, sight.dog, goal, wall); // it may break other walls
    const int through =
        costBetween(sight, sight.dog, wall) + wallCost + costBetween(sight, wall, goal);
    const std::string which = sight.wall ? "this wall" : "the first wall on the way";
    const int other = avoiding + (sight.wall ? hesitationCost : 0);
    const std::string text = concat(" Getting there costs ", through, " through ", which);
    if (avoiding == Leg::unreachable) {
        return text + ", and there is no other way.";
    }
    return concat(text, ", and ", other == through ? "the same" : concat(other),
                  " by the best other way.");
}

} // namespace

std::string reasonFor(const Sight& sight, const std::vector<Position>& route) {
    const Position goal = goalOf(sight, route);
    return gistOf(sight, route) + ' ' + aboutGoal(sight, route, goal) +
           aboutWall(sight, route, goal);
}

std::string gistOf(const Sight& sight, const std::vector<Position>& route) {
    const Position goal = goalOf(sight, route);
    return concat(goal == sight.forest.exit ? "Head for the exit, " : "Head for the food, ",
                  wayBetween(sight.dog, goal), '.');
}

std::vector<Mark> marksOf(const Sight& sight, const std::vector<Position>& route) {
    std::vector<Mark> marks;
    ForestGrid<bool> visited;
    int meals = 0;
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
        const Position at = route[i];
        const Square square = sight.forest.squares[at];
        if (visited[at] || at == sight.dog) {
            continue;
        }
        visited[at] = true;
        if (isWall(square)) {
            marks.push_back({at, {'%', Role::breach}});
        } else if (square == Square::food && ++meals <= 9) {
            marks.push_back({at, {sight.symbolAt(at), Role::good, static_cast<char>('0' + meals)}});
        } else if (square == Square::open) {
            const Direction way = stepBetween(at, route[i + 1]).value();
            marks.push_back({at, {arrowOf(way), meals == 0 ? Role::advice : Role::later}});
        }
    }
    return marks;
}

std::string routeInWords(const Sight& sight, const std::vector<Position>& route) {
    std::vector<std::string> stretches;
    Position start = sight.dog;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const Position at = route[i];
        const Position next = i + 1 < route.size() ? route[i + 1] : start;
        const bool straight = (next.row == start.row || next.col == start.col) &&
                              distance(start, next) > distance(start, at);
        const bool meal = sight.forest.squares[at] == Square::food;
        if (!straight || meal) {
            stretches.push_back(wayBetween(start, at) + (meal ? " to food" : ""));
            start = at;
        }
    }
    return "Route: " + joined(stretches, ", ") + " to the exit.";
}

} // namespace wilds::dogforest
