// A step the wrong way costs little, since the dog can come back. What a player remembers is the
// plan that such steps belong to.

#include "dogforest/advisor/lapses.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds::dogforest {
namespace {

/// After more sound moves than this, a costly one is a new decision.
constexpr int longestPause = 3;

bool reachesMeal(const Moves::value_type& turn) {
    return turn.second.before.forest.squares[turn.second.to] == Square::food;
}

/// A meal ends a plan, unless the dog goes on to neglect the same goal.
bool carriesOn(const Lapse& lapse, const Lapse& answer, const Moves& moves) {
    const auto last = moves.find(lapse.lastTurn);
    const auto next = moves.find(answer.turn);
    return std::distance(last, next) <= longestPause + 1 &&
           (std::none_of(last, next, reachesMeal) ||
            last->second.stops[0] == next->second.stops[0]);
}

/// Such as "the two meals above", as seen from the nearest squares of the way.
std::string mealsBeside(const std::vector<Position>& way, const std::vector<Position>& meals) {
    constexpr std::array numbers{"two", "three", "four", "five", "six", "seven", "eight", "nine"};
    const auto sides = mapped(meals, [&](Position meal) {
        return sideOf(leastBy(way, [&](Position at) { return distance(at, meal); }), meal);
    });
    if (meals.size() == 1) {
        return "the meal " + sides[0];
    }
    const std::string count =
        meals.size() - 2 < numbers.size() ? numbers[meals.size() - 2] : concat(meals.size());
    const bool together = std::count(sides.begin(), sides.end(), sides[0]) == std::ssize(sides);
    return together ? concat("the ", count, " meals ", sides[0])
                    : count + " meals of the best route";
}

/// For a dog that kept to the advisor's goal, but not to its way there.
std::string aboutWay(const Move& first, const std::vector<Position>& way) {
    const Forest& forest = first.before.forest;
    const Position goal = first.stops[0];
    const auto wallsOn = [&](const std::vector<Position>& route) {
        return std::count_if(route.begin(), std::find(route.begin(), route.end(), goal),
                             [&](Position at) { return isWall(forest.squares[at]); });
    };
    if (way[1] == way[0]) {
        return "You walked into a wall, and left it standing.";
    }
    if (wallsOn(way) > wallsOn(first.route)) {
        return "You broke a wall that was cheaper to avoid.";
    }
    if (wallsOn(way) < wallsOn(first.route) && contains(way, goal)) {
        return "You walked round a wall that was cheaper to break.";
    }
    return concat(contains(way, goal) ? "You took a long way to the "
                                      : "You strayed from the way to the ",
                  goal == forest.exit ? "exit." : "next meal.");
}

std::string nameOf(const Lapse& lapse, const Moves& moves) {
    const Move& first = moves.at(lapse.turn);
    const Forest& forest = first.before.forest;
    // What the player had in mind shows in where the dog went, as far as its next meal.
    std::vector<Position> way{first.before.dog};
    for (auto turn = moves.find(lapse.turn); turn != moves.end(); ++turn) {
        way.push_back(turn->second.to);
        if (turn->first >= lapse.lastTurn && reachesMeal(*turn)) {
            break;
        }
    }
    const auto isMeal = [&](Position at) { return forest.squares[at] == Square::food; };
    const Position* eaten = firstWhere(way, isMeal);
    if (eaten != nullptr && *eaten == first.stops[0]) {
        return aboutWay(first, way);
    }
    const std::vector<Position>& later = moves.at(lapse.lastTurn).stopsAfter;
    std::vector<Position> passed = first.stops;
    std::erase_if(passed, [&](Position stop) {
        return !isMeal(stop) || contains(way, stop) || contains(later, stop);
    });

    const auto stepsHome = [&](Position at) { return distance(at, forest.exit); };
    const bool turnedBack = stepsHome(moves.at(lapse.lastTurn).to) > stepsHome(way[0]) + 1;
    if (turnedBack && eaten != nullptr && !contains(first.stops, *eaten)) {
        return "You went too far for " + mealsBeside({way[0]}, {*eaten}) + '.';
    }
    if (turnedBack && eaten == nullptr && way.back() != forest.exit) {
        return "You went away from the exit, and reached no meal.";
    }
    const bool lostMeals = later.size() < first.stops.size() || contains(passed, first.stops[0]);
    if (!passed.empty() && lostMeals) {
        return "You passed " + mealsBeside(way, passed) + '.';
    }
    if (eaten != nullptr && !contains(first.stops, *eaten)) {
        return "You went for " + mealsBeside({way[0]}, {*eaten}) + ", which did not pay.";
    }
    if (isMeal(first.stops[0])) {
        return "You passed " + mealsBeside(way, {first.stops[0]}) +
               ", which should have come first.";
    }
    return aboutWay(first, way);
}

} // namespace

std::vector<Lapse> wrongPlans(const std::vector<Lapse>& answers, const Moves& moves) {
    std::vector<Lapse> lapses;
    for (const Lapse& answer : answers) {
        if (lapses.empty() || !carriesOn(lapses.back(), answer, moves)) {
            lapses.push_back(answer);
            continue;
        }
        Verdict& whole = lapses.back().verdict;
        whole.cost += answer.verdict.cost;
        whole.regret += (1 - whole.regret) * answer.verdict.regret;
        lapses.back().lastTurn = answer.turn;
    }
    for (Lapse& lapse : lapses) {
        lapse.plan = nameOf(lapse, moves);
    }
    return lapses;
}

} // namespace wilds::dogforest
