#include "dogforest/advisor/reasons.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/advisor/CheapestRoutes.hpp"
#include "dogforest/cells.hpp"

#include <cmath>

namespace wilds::dogforest {
namespace {

int costHome(const Sight& sight) {
    return summaryOf(sight, cheapestRoute(sight, sight.forest.exit)).cost;
}

/// A detour is counted as if the dog went home from its last meal. The route may turn back to its
/// next goal instead, and then those meals take it further aside than that.
bool belies(const Route& route, const Detour& detour, const Sight& sight) {
    const std::vector<Position> meals = summaryOf(sight, route).meals;
    const std::size_t eaten = indexOf(detour.meals);
    const Position next = eaten < meals.size() ? meals[eaten] : sight.forest.exit;
    const int direct = summaryOf(sight, cheapestRoute(sight, next)).cost;
    return summaryOf(sight, upTo(route, next)).cost - direct > std::max(detour.cost, 0);
}

std::string aboutDetour(const Sight& sight, const Route& route) {
    const Detour detour = detourOf(sight, route);
    if (detour.meals == 0) {
        const int cost = summaryOf(sight, detour.route).cost;
        return cost == 0 ? " Entering it costs nothing."
                         : concat(" The way costs ", cost, " of your ", sight.strength,
                                  ", and no detour would pay.");
    }
    if (belies(route, detour, sight)) {
        return "";
    }
    if (!detour.pays()) {
        return concat(" The detour costs ", detour.cost, ", but the cheapest way home costs ",
                      detour.homeCost, " of your ", sight.strength, '.');
    }
    const std::string gain = concat(", and a meal gives about ", std::lround(meanAmount), '.');
    if (detour.meals > 1) {
        return concat(" The detour for the first ", detour.meals, " meals costs ", detour.cost,
                      gain);
    }
    return (detour.cost > 0 ? concat(" The detour costs ", detour.cost) : " It costs no detour") +
           gain;
}

/// About the wall in question, or else the first on that route to the first goal.
std::string aboutWall(const Sight& sight, Route route) {
    const Position* breach =
        firstWhere(route, [&](Position at) { return isWall(sight.forest.squares[at]); });
    if (!sight.wall && breach == nullptr) {
        return "";
    }
    const Position wall = sight.wall ? *sight.wall : *breach;
    const Position goal = route.back();
    const Route other = cheapestRoute(sight, goal, wall); // it may break other walls
    const bool breaksIt = contains(route, wall);
    if (!breaksIt) {
        route = cheapestRoute(summaryOf(sight, {wall}).end, goal);
        route.insert(route.begin(), wall);
    }
    const int through = summaryOf(sight, route).cost;
    const std::string text = concat(" Getting there costs ", through, " through ",
                                    sight.wall ? "this wall" : "the first wall on the way");
    if (other.empty()) {
        return text + ", and there is no other way.";
    }
    const int around = summaryOf(sight, other).cost + (sight.wall ? hesitationCost : 0);
    if (breaksIt ? through > around : through < around) {
        return ""; // the plan has another reason, such as traps or the route back
    }
    return concat(text, ", and ", around,
                  sight.wall ? " if you leave it." : " by the best other way.");
}

} // namespace

bool Detour::pays() const {
    return cost < meals * meanAmount;
}

Detour detourOf(const Sight& sight, const Route& route) {
    const int homeCost = costHome(sight);
    std::optional<Detour> first;
    for (int meals = 1; const Position meal : summaryOf(sight, route).meals) {
        const Route stretch = upTo(route, meal);
        const RouteSummary summary = summaryOf(sight, stretch);
        Detour detour{stretch, meals++, summary.cost + costHome(summary.end) - homeCost, homeCost};
        if (detour.pays()) {
            return detour;
        }
        first = first.value_or(detour);
    }
    return first.value_or(Detour{route, 0, 0, homeCost});
}

Position goalOf(const Sight& sight, const Route& route) {
    const std::vector<Position> meals = summaryOf(sight, route).meals;
    return meals.empty() ? sight.forest.exit : meals.front();
}

std::string gistOf(const Sight& sight, const Route& route) {
    const Position goal = goalOf(sight, route);
    return concat(goal == sight.forest.exit ? "Head for the exit, " : "Head for the food, ",
                  wayBetween(sight.dog, goal), '.');
}

std::string reasonFor(const Sight& sight, const Route& route) {
    // The wall comes first, since "there" is the goal.
    return gistOf(sight, route) + aboutWall(sight, upTo(route, goalOf(sight, route))) +
           aboutDetour(sight, route);
}

std::vector<Mark> marksOf(const Sight& sight, const Route& route, Extent extent) {
    constexpr int fewestMeals = 2; // the first may be a step away
    const std::size_t drawn = extent == Extent::whole
                                  ? SIZE_MAX
                                  : indexOf(std::max(detourOf(sight, route).meals, fewestMeals));
    const std::vector<Position> meals = summaryOf(sight, route).meals;
    std::vector<Mark> marks =
        marksAlong(sight, drawn <= meals.size() ? upTo(route, meals[drawn - 1]) : route);
    for (std::size_t place = 0; place < meals.size(); ++place) {
        const bool isNumbered = place < plannedSymbols.size();
        marks.push_back({meals[place],
                         isNumbered ? Cell{plannedSymbols[place], Role::planned} : laterMealCell});
    }
    return marks;
}

std::string routeInWords(const Sight& sight, const Route& route) {
    std::vector<std::string> stretches;
    Forest forest = sight.forest;
    Position start = sight.dog;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const Position at = route[i];
        const Position next = i + 1 < route.size() ? route[i + 1] : start;
        const bool straight = (next.row == start.row || next.col == start.col) &&
                              distance(start, next) > distance(start, at);
        const bool meal = forest.squares[at] == Square::food;
        forest.tread(at);
        if (!straight || meal) {
            stretches.push_back(wayBetween(start, at) + (meal ? " to food" : ""));
            start = at;
        }
    }
    return "Route: " + joined(stretches, ", ") + " to the exit.";
}

} // namespace wilds::dogforest
