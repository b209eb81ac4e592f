// Works out the worth of each promising order of meals for every strength, given that the dog may
// skip meals.

#include "dogforest/advisor/Plan.hpp"

#include "core/lists.hpp"

#include <numeric>

namespace wilds::dogforest {
namespace {

constexpr std::size_t mostWaypoints = 64; // a set of them is one word
constexpr std::size_t mostSkipped = 2;

/// The chances of each loss to hidden traps, beyond the cost of the steps.
using Losses = std::array<float, indexOf(3 * mostAmount + 5)>;

/// What to do at one waypoint, and what that is worth.
struct Policy {
    ByStrength worth{};
    std::array<std::uint8_t, ByStrength().size()> next{}; ///< a place in the order
};

std::size_t placeOf(double strength) {
    return indexOf(std::clamp(strength, 0.0, ByStrength().size() - 1.0));
}

/// The figures before a meal, given those after it. Beyond the end of the table, each point of
/// strength adds `slope`.
ByStrength beforeMeal(const ByStrength& fed, float slope) {
    std::array<float, ByStrength().size() + mostAmount> padded;
    std::copy(fed.begin(), fed.end(), padded.begin());
    for (std::size_t strength = fed.size(); strength < padded.size(); ++strength) {
        padded[strength] = padded[strength - 1] + slope;
    }
    ByStrength hungry{};
    for (std::size_t amount = leastAmount; amount <= mostAmount; ++amount) {
        for (std::size_t strength = 0; strength < hungry.size(); ++strength) {
            hungry[strength] += padded[strength + amount] / amountCount;
        }
    }
    return hungry;
}

class Evaluator {
public:
    explicit Evaluator(const Waypoints& waypoints) : m_waypoints(&waypoints), m_losses{Losses{1}} {}

    /// One for each waypoint of the order but the last.
    std::vector<Policy> policiesFor(const MealOrder& order) {
        const std::size_t last = order.size() - 1;
        std::vector<Policy> policies(last);
        std::vector<ByStrength> entering(order.size());
        std::iota(entering[last].begin(), entering[last].end(), 0.0F);
        for (std::size_t from = last; from-- > 0;) {
            Policy& policy = policies[from];
            for (std::size_t to = from + 1; to <= last; ++to) {
                if (to > from + 1 + mostSkipped && to < last) {
                    continue;
                }
                const ByStrength worth = beforeWalking(order[from], order[to], entering[to]);
                for (std::size_t strength = 0; strength < worth.size(); ++strength) {
                    if (to == from + 1 || worth[strength] > policy.worth[strength]) {
                        policy.worth[strength] = worth[strength];
                        policy.next[strength] = static_cast<std::uint8_t>(to);
                    }
                }
            }
            entering[from] = beforeMeal(policy.worth, 1);
        }
        return policies;
    }

    /// The chance of getting home by those policies.
    ByStrength oddsOf(const MealOrder& order, const std::vector<Policy>& policies) {
        std::vector<ByStrength> entering(order.size());
        entering.back().fill(1);
        ByStrength leaving{};
        for (std::size_t from = policies.size(); from-- > 0;) {
            for (std::size_t to = from + 1; to < order.size(); ++to) {
                if (!contains(policies[from].next, to)) {
                    continue;
                }
                const ByStrength odds = beforeWalking(order[from], order[to], entering[to]);
                for (std::size_t strength = 0; strength < odds.size(); ++strength) {
                    if (policies[from].next[strength] == to) {
                        leaving[strength] = odds[strength];
                    }
                }
            }
            entering[from] = beforeMeal(leaving, 0);
        }
        return leaving;
    }

private:
    /// Strength only falls between two waypoints, so the dog lives if it has some left at the end.
    ByStrength beforeWalking(std::size_t from, std::size_t to, const ByStrength& after) {
        const RouteCost cost = m_waypoints->costBetween(from, to);
        const Losses& losses = lossesOver(indexOf(cost.suspects));
        ByStrength before{};
        for (std::size_t loss = 0; loss < losses.size(); ++loss) {
            const std::size_t spent = indexOf(cost.strength) + loss;
            const float chance = losses[loss];
            for (std::size_t left = 1; left + spent < before.size(); ++left) {
                before[left + spent] += chance * after[left];
            }
        }
        return before;
    }

    const Losses& lossesOver(std::size_t suspects) {
        const auto trap = static_cast<float>(m_waypoints->trapChance);
        while (m_losses.size() <= suspects) {
            const Losses fewer = m_losses.back();
            Losses& losses = m_losses.emplace_back();
            for (std::size_t loss = 0; loss < losses.size(); ++loss) {
                losses[loss] = (1 - trap) * fewer[loss];
                for (int amount = leastAmount; amount <= mostAmount; ++amount) {
                    if (const auto extra = indexOf(std::max(amount - stepCost, 0)); extra <= loss) {
                        losses[loss] += trap / amountCount * fewer[loss - extra];
                    }
                }
            }
        }
        return m_losses[suspects];
    }

    const Waypoints* m_waypoints;
    std::vector<Losses> m_losses; ///< by the number of suspect squares; over none, nothing is lost
};

} // namespace

CheapestRoutes::Terrain terrainOverMeals(const Sight& sight) {
    CheapestRoutes::Terrain terrain(sight);
    for (const Position meal : squaresOf(sight.forest, Square::food)) {
        terrain.ends[meal] = false;
        terrain.entry[meal].strength = stepCost;
    }
    return terrain;
}

Waypoints::Waypoints(const Sight& sight)
    : places(squaresOf(sight.forest, Square::food)), trapChance(dogforest::trapChance(sight)) {
    places.resize(std::min(places.size(), mostWaypoints - 2));
    places.insert(places.begin(), sight.dog);
    const CheapestRoutes::Terrain terrain = terrainOverMeals(sight);
    routes.reserve(places.size());
    for (const Position place : places) {
        routes.emplace_back(terrain, place);
    }
    places.push_back(sight.forest.exit);
}

double Plan::worthWith(int strength) const {
    const int beyond = std::max(strength - static_cast<int>(worth.size() - 1), 0);
    return static_cast<double>(worth[placeOf(strength)]) + beyond;
}

Plan planFor(const Sight& sight) {
    const Waypoints waypoints(sight);
    Evaluator evaluator(waypoints);
    const std::size_t now = placeOf(sight.strength);
    Plan plan;
    MealOrder best;
    std::vector<Policy> policies;
    for (const MealOrder& order : promisingOrders(waypoints, sight.strength)) {
        const std::vector<Policy> tried = evaluator.policiesFor(order);
        if (best.empty() || tried[0].worth[now] > policies[0].worth[now]) {
            best = order;
            policies = tried;
        }
        for (std::size_t strength = 0; strength < plan.worth.size(); ++strength) {
            plan.worth[strength] = std::max(plan.worth[strength], tried[0].worth[strength]);
        }
    }
    plan.chance = std::min(evaluator.oddsOf(best, policies)[now], 1.0F);

    // The route is the one that the policies take if every amount is its mean.
    double strength = sight.strength;
    for (std::size_t from = 0; from < policies.size();) {
        const std::size_t to = policies[from].next[placeOf(strength)];
        append(plan.route, waypoints.routes[best[from]].routeTo(waypoints.places[best[to]]));
        strength += meanAmount - waypoints.meanCost(best[from], best[to]);
        from = to;
    }
    return plan;
}

} // namespace wilds::dogforest
