// A beam search over orders of meals, in which strength is only a mean and a variance.

#include "dogforest/advisor/Plan.hpp"

#include "core/lists.hpp"

#include <cmath>
#include <numeric>

namespace wilds::dogforest {
namespace {

constexpr std::size_t keptPerMeal = 8; // of the orders with as many meals that end at the same one
constexpr std::size_t neighbours = 7;
constexpr std::size_t ordersWanted = 4;
constexpr double leastSurvival = 0.001;

constexpr double amountVariance = (amountCount * amountCount - 1) / 12.0;

/// An order of meals, as far as some waypoint.
struct Stage {
    std::size_t place = Waypoints::dog;
    std::size_t previous = 0;
    std::uint64_t eaten = 0; ///< one bit for each waypoint
    double mean = 0;         ///< of the strength
    double variance = 0;
    double survival = 1; ///< the chance of getting this far

    /// A dog that lives has at least 1, whatever the mean.
    double worth() const { return std::max(mean, 1.0) * survival; }
};

/// The stage that follows, before its meal is eaten.
Stage walked(Stage stage, const Waypoints& waypoints, std::size_t to) {
    const double traps = waypoints.costBetween(stage.place, to).suspects * waypoints.trapChance;
    stage.mean -= waypoints.meanCost(stage.place, to);
    stage.variance += traps * (amountVariance + trapExtra * trapExtra);
    // The curve is logistic, since traps make the tail heavier than normal.
    stage.survival /= 1 + std::exp(1.6 * (0.5 - stage.mean) / std::sqrt(stage.variance + 1));
    stage.place = to;
    return stage;
}

/// Of two stages that have eaten the same meals, only the better stays.
void keepIfGood(std::vector<Stage>& best, const Stage& stage, std::size_t limit) {
    const auto isAsGood = [&](const Stage& other) { return other.worth() >= stage.worth(); };
    const auto isTwin = [&](const Stage& other) { return other.eaten == stage.eaten; };
    const auto place = std::partition_point(best.begin(), best.end(), isAsGood) - best.begin();
    if (indexOf(place) < limit && std::none_of(best.begin(), best.begin() + place, isTwin)) {
        std::erase_if(best, isTwin);
        best.insert(best.begin() + place, stage);
        best.resize(std::min(best.size(), limit));
    }
}

/// For each waypoint but the exit, all the meals, the nearest first.
std::vector<std::vector<std::size_t>> mealsByDistance(const Waypoints& waypoints) {
    std::vector<std::vector<std::size_t>> lists(waypoints.exit());
    for (std::size_t from = 0; from < lists.size(); ++from) {
        lists[from].resize(waypoints.exit() - 1);
        std::iota(lists[from].begin(), lists[from].end(), std::size_t{1});
        sortBy(lists[from],
               [&](std::size_t meal) { return waypoints.costBetween(from, meal).strength; });
    }
    return lists;
}

} // namespace

std::vector<MealOrder> promisingOrders(const Waypoints& waypoints, int strength) {
    const std::vector<std::vector<std::size_t>> nearest = mealsByDistance(waypoints);
    std::vector<Stage> stages{{.mean = static_cast<double>(strength)}};
    std::vector<Stage> finishes;
    // Each round takes the stages that the last one kept, and adds one more meal to them.
    for (std::size_t next = 0; next < stages.size();) {
        std::vector<std::vector<Stage>> byMeal(waypoints.exit());
        for (; next < stages.size(); ++next) {
            Stage from = stages[next];
            from.previous = next;
            keepIfGood(finishes, walked(from, waypoints, waypoints.exit()), ordersWanted);
            std::size_t tried = 0;
            for (const std::size_t meal : nearest[from.place]) {
                const std::uint64_t bit = std::uint64_t{1} << meal;
                if ((from.eaten & bit) == 0 && ++tried <= neighbours) {
                    Stage stage = walked(from, waypoints, meal);
                    if (stage.survival < leastSurvival) {
                        continue;
                    }
                    stage.eaten |= bit;
                    stage.mean += meanAmount;
                    stage.variance += amountVariance;
                    keepIfGood(byMeal[meal], stage, keptPerMeal);
                }
            }
        }
        for (const std::vector<Stage>& best : byMeal) {
            append(stages, best);
        }
    }
    return mapped(finishes, [&](const Stage& finish) {
        MealOrder order{Waypoints::dog, finish.place};
        for (std::size_t stage = finish.previous; stage > 0; stage = stages[stage].previous) {
            order.insert(order.begin() + 1, stages[stage].place);
        }
        return order;
    });
}

} // namespace wilds::dogforest
