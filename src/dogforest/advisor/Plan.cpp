// Works out each promising tour's chance for every strength, given that the dog may skip meals.

#include "dogforest/advisor/Plan.hpp"

namespace wilds::dogforest {
namespace {

constexpr std::size_t mostWaypoints = 64; // a set of them is one word
constexpr std::size_t mostSkipped = 2;

/// So that a dog that is sure to win does not go out of its way for food.
constexpr float mealReluctance = 2e-5F;

/// The chances of each loss to hidden traps, beyond the cost of the steps.
using Losses = std::array<float, indexOf(3 * mostAmount + 5)>;

/// Where to head for, for each strength, and the chance that it gives.
struct Policy {
    Odds odds{};
    std::array<std::uint8_t, Odds().size()> next{};
};

class Evaluator {
public:
    explicit Evaluator(const Waypoints& waypoints) : m_waypoints(&waypoints), m_losses{{1}} {}

    /// One policy for each stop of the tour but the last. `next` is a place in the tour.
    std::vector<Policy> evaluate(const Tour& tour) {
        const std::size_t last = tour.size() - 1;
        std::vector<Policy> policies(last);
        std::vector<Odds> entering(tour.size());
        entering[last].fill(1);
        for (std::size_t from = last; from-- > 0;) {
            Policy& policy = policies[from];
            policy.next.fill(static_cast<std::uint8_t>(from + 1));
            for (std::size_t to = from + 1; to <= last; ++to) {
                if (to <= from + 1 + mostSkipped || to == last) {
                    improve(policy, before(m_waypoints->leg(tour[from], tour[to]), entering[to]),
                            to);
                }
            }
            entering[from] = beforeMeal(policy.odds);
        }
        return policies;
    }

private:
    static void improve(Policy& policy, const Odds& odds, std::size_t next) {
        for (std::size_t strength = 0; strength < odds.size(); ++strength) {
            const bool better = odds[strength] > policy.odds[strength];
            policy.next[strength] =
                better ? static_cast<std::uint8_t>(next) : policy.next[strength];
            policy.odds[strength] = better ? odds[strength] : policy.odds[strength];
        }
    }

    static Odds beforeMeal(const Odds& fed) {
        std::array<float, Odds().size() + mostAmount> padded;
        padded.fill(fed.back());
        std::copy(fed.begin(), fed.end(), padded.begin());
        Odds odds{};
        for (std::size_t amount = leastAmount; amount <= mostAmount; ++amount) {
            for (std::size_t strength = 0; strength < odds.size(); ++strength) {
                odds[strength] += padded[strength + amount] * ((1 - mealReluctance) / amountCount);
            }
        }
        return odds;
    }

    /// Strength only falls along a leg, so the dog lives if it has some left at the end.
    Odds before(Leg leg, const Odds& after) {
        const Losses& losses = lossesOver(indexOf(leg.suspects));
        Odds odds{};
        for (std::size_t loss = 0; loss < losses.size(); ++loss) {
            const std::size_t spent = indexOf(leg.cost) + loss;
            const float chance = losses[loss];
            for (std::size_t left = 1; left + spent < odds.size(); ++left) {
                odds[left + spent] += chance * after[left];
            }
        }
        return odds;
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
    std::vector<Losses> m_losses;
};

/// Follows the policies as if every amount were its mean.
void follow(const Waypoints& waypoints, const Tour& tour, const std::vector<Policy>& policies,
            Plan& plan) {
    for (std::size_t from = 0; from < policies.size();) {
        const auto strength = std::clamp(plan.arrival, 0.0, Odds().size() - 1.0);
        const std::size_t to = policies[from].next[indexOf(strength)];
        const Position stop = waypoints.places[tour[to]];
        const std::vector<Position> route = waypoints.paths[tour[from]].routeTo(stop);
        plan.route.insert(plan.route.end(), route.begin(), route.end());
        plan.stops.push_back(stop);
        const Leg leg = waypoints.leg(tour[from], tour[to]);
        plan.arrival -= leg.cost + leg.suspects * waypoints.trapChance * trapExtra;
        plan.arrival += to < policies.size() ? meanAmount : 0;
        from = to;
    }
}

} // namespace

Waypoints::Waypoints(const Sight& sight)
    : places(squaresOf(sight.forest, Square::food)), trapChance(dogforest::trapChance(sight)) {
    places.resize(std::min(places.size(), mostWaypoints - 2));
    places.insert(places.begin(), sight.dog);
    const Paths::Terrain terrain(sight);
    paths.reserve(places.size());
    for (const Position place : places) {
        paths.emplace_back(terrain, place);
    }
    places.push_back(sight.forest.exit);
}

Plan planFor(const Sight& sight) {
    const Waypoints waypoints(sight);
    Evaluator evaluator(waypoints);
    Plan plan;
    Tour bestTour;
    std::vector<Policy> best;
    for (const Tour& tour : promisingTours(waypoints, sight.strength)) {
        const std::vector<Policy> policies = evaluator.evaluate(tour);
        const Odds& odds = policies[0].odds;
        if (best.empty() ||
            chanceWith(odds, sight.strength) > chanceWith(plan.odds, sight.strength)) {
            bestTour = tour;
            best = policies;
        }
        for (std::size_t strength = 0; strength < odds.size(); ++strength) {
            plan.odds[strength] = std::max(plan.odds[strength], odds[strength]);
        }
    }
    plan.arrival = sight.strength;
    follow(waypoints, bestTour, best, plan);
    return plan;
}

} // namespace wilds::dogforest
