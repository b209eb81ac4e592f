// Costs here leave out hidden traps, so that a player can count them on the board.

#include "core/View.hpp"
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
    const auto meal = std::find_if(route.begin(), route.end(), [&](Position at) {
        return sight.forest.squares[at] == Square::food;
    });
    return meal == route.end() ? sight.forest.exit : *meal;
}

std::string headingFor(const Sight& sight, Position goal) {
    return (goal == sight.forest.exit ? "Head for the exit, " : "Head for the food ") +
           wayBetween(sight.dog, goal) + '.';
}

std::string aboutGoal(const Sight& sight, const std::vector<Position>& route, Position goal) {
    const Position exit = sight.forest.exit;
    const int direct = costBetween(sight, sight.dog, exit);
    const std::string lead = headingFor(sight, goal) + ' ';
    if (goal == exit) {
        return direct == 0
                   ? lead + "Entering it costs nothing."
                   : lead + "The cheapest way costs " + std::to_string(direct) + " of your " +
                         std::to_string(sight.strength) + ", and a detour would only add risk.";
    }
    const int detour =
        costBetween(sight, sight.dog, goal) + costBetween(sight, goal, exit) - direct;
    const std::string meal = "a meal gives about " + std::to_string(std::lround(meanAmount));
    if (detour <= 0) {
        return lead + "It costs no detour, and " + meal + '.';
    }
    const std::string text = lead + "The detour costs " + std::to_string(detour);
    if (detour < meanAmount) {
        return text + ", and " + meal + '.';
    }
    const auto later = std::count_if(route.begin(), route.end(), [&](Position at) {
        return at != goal && sight.forest.squares[at] == Square::food;
    });
    if (later > 0) {
        return text + ", but it leads on to " + counted(later, "more meal") + '.';
    }
    return text + ", but the way to the exit costs " + std::to_string(direct) + " of your " +
           std::to_string(sight.strength) + '.';
}

/// About the wall in question, or else the first on the way to the goal.
std::string aboutWall(const Sight& sight, const std::vector<Position>& route, Position goal) {
    const auto end = std::find(route.begin(), route.end(), goal);
    const auto breach = std::find_if(route.begin(), end,
                                     [&](Position at) { return isWall(sight.forest.squares[at]); });
    if (!sight.wall && breach == end) {
        return "";
    }
    const Position wall = sight.wall.value_or(breach == end ? goal : *breach);
    const int avoiding = costBetween(sight, sight.dog, goal, wall); // it may break other walls
    const int through =
        costBetween(sight, sight.dog, wall) + wallCost + costBetween(sight, wall, goal);
    const std::string which = sight.wall ? "this wall" : "the wall " + wayBetween(sight.dog, wall);
    const int other = avoiding + (sight.wall ? hesitationCost : 0);
    const std::string text =
        " Getting there costs " + std::to_string(through) + " through " + which;
    if (avoiding == Leg::unreachable) {
        return text + ", and there is no other way.";
    }
    return text + ", and " + (other == through ? "the same" : std::to_string(other)) +
           " by the best other way.";
}

} // namespace

std::string reasonFor(const Sight& sight, const std::vector<Position>& route) {
    const Position goal = goalOf(sight, route);
    return aboutGoal(sight, route, goal) + aboutWall(sight, route, goal);
}

std::string gistOf(const Sight& sight, const std::vector<Position>& route) {
    return headingFor(sight, goalOf(sight, route));
}

} // namespace wilds::dogforest
