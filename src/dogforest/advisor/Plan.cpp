// Works out each promising tour's chance for every strength, given that the dog may skip meals.

#include "dogforest/advisor/Plan.hpp"

#include "core/lists.hpp"

#include <numeric>

namespace wilds::dogforest {
namespace {

constexpr std::size_t mostWaypoints = 64; // a set of them is one word
constexpr std::size_t mostSkipped = 2;
constexpr std::size_t boldTours = 3; // that a forecast works out in full

/// The chances of each loss to hidden traps, beyond the cost of the steps.
using Losses = std::array<float, indexOf(3 * mostAmount + 5)>;

/// For each strength: the chance of winning, and the strength that the rest of the way will add.
struct Outlook {
    Odds odds{};
    Odds gain{};

    double merit(std::size_t strength) const {
        return static_cast<double>(odds[strength]) +
               worthOfStrength * static_cast<double>(gain[strength]);
    }
};

/// Where to head for, for each strength.
struct Policy : Outlook {
    std::array<std::uint8_t, Odds().size()> next{};
};

std::size_t placeOf(double strength) {
    return indexOf(std::clamp(strength, 0.0, Odds().size() - 1.0));
}

bool skipsTooMany(std::size_t from, std::size_t to, std::size_t last) {
    return to > from + 1 + mostSkipped && to < last;
}

void raiseTo(Odds& values, const Odds& others) {
    for (std::size_t strength = 0; strength < values.size(); ++strength) {
        values[strength] = std::max(values[strength], others[strength]);
    }
}

class Evaluator {
public:
    explicit Evaluator(const Waypoints& waypoints) : m_waypoints(&waypoints), m_losses{Losses{1}} {}

    /// One policy for each stop of the tour but the last. `next` is a place in the tour.
    std::vector<Policy> evaluate(const Tour& tour) {
        const std::size_t last = tour.size() - 1;
        std::vector<Policy> policies(last);
        std::vector<Outlook> entering(tour.size());
        entering[last].odds.fill(1);
        for (std::size_t from = last; from-- > 0;) {
            Policy& policy = policies[from];
            for (std::size_t to = from + 1; to <= last; ++to) {
                if (skipsTooMany(from, to, last)) {
                    continue;
                }
                const Leg leg = m_waypoints->leg(tour[from], tour[to]);
                const double cost = m_waypoints->meanCost(tour[from], tour[to]);
                const Outlook outlook{before(leg, entering[to].odds),
                                      shifted(entering[to].gain, -cost)};
                improve(policy, outlook, to);
            }
            entering[from] = {beforeMeal(policy.odds, 0), shifted(policy.gain, meanAmount)};
        }
        return policies;
    }

    /// For each strength at the start of the tour, the strength to expect at its end.
    Odds strengthAtExit(const Tour& tour) {
        const std::size_t last = tour.size() - 1;
        std::vector<Odds> entering(tour.size());
        std::iota(entering[last].begin(), entering[last].end(), 0.0F);
        Odds leaving{};
        for (std::size_t from = last; from-- > 0;) {
            leaving = {};
            for (std::size_t to = from + 1; to <= last; ++to) {
                if (!skipsTooMany(from, to, last)) {
                    raiseTo(leaving, before(m_waypoints->leg(tour[from], tour[to]), entering[to]));
                }
            }
            entering[from] = beforeMeal(leaving, 1);
        }
        return leaving;
    }

private:
    static void improve(Policy& policy, const Outlook& outlook, std::size_t next) {
        for (std::size_t strength = 0; strength < Odds().size(); ++strength) {
            if (policy.next[strength] == 0 || outlook.merit(strength) > policy.merit(strength)) {
                policy.next[strength] = static_cast<std::uint8_t>(next);
                policy.odds[strength] = outlook.odds[strength];
                policy.gain[strength] = outlook.gain[strength];
            }
        }
    }

    /// The gains as they are before strength changes by that much.
    static Odds shifted(const Odds& gains, double change) {
        Odds earlier;
        for (std::size_t strength = 0; strength < gains.size(); ++strength) {
            earlier[strength] =
                static_cast<float>(change) + gains[placeOf(static_cast<double>(strength) + change)];
        }
        return earlier;
    }

    /// Beyond the end of the table, each point of strength is worth `slope` more.
    static Odds beforeMeal(const Odds& fed, float slope) {
        std::array<float, Odds().size() + mostAmount> padded;
        std::copy(fed.begin(), fed.end(), padded.begin());
        for (std::size_t strength = fed.size(); strength < padded.size(); ++strength) {
            padded[strength] = padded[strength - 1] + slope;
        }
        Odds odds{};
        for (std::size_t amount = leastAmount; amount <= mostAmount; ++amount) {
            for (std::size_t strength = 0; strength < odds.size(); ++strength) {
                odds[strength] += padded[strength + amount] / amountCount;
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
    std::vector<Losses> m_losses; ///< by the number of suspect squares; over none, nothing is lost
};

/// Follows the policies as if every amount were its mean.
void follow(const Waypoints& waypoints, const Tour& tour, const std::vector<Policy>& policies,
            Plan& plan) {
    for (std::size_t from = 0; from < policies.size();) {
        const std::size_t to = policies[from].next[placeOf(plan.arrival)];
        const Position stop = waypoints.places[tour[to]];
        append(plan.route, waypoints.paths[tour[from]].routeTo(stop));
        plan.stops.push_back(stop);
        plan.arrival -= waypoints.meanCost(tour[from], tour[to]);
        plan.arrival += to < policies.size() ? meanAmount : 0;
        from = to;
    }
}

} // namespace

Paths::Terrain terrainOverMeals(const Sight& sight) {
    Paths::Terrain terrain(sight);
    for (const Position meal : squaresOf(sight.forest, Square::food)) {
        terrain.ends[meal] = false;
        terrain.entry[meal].cost = stepCost;
    }
    return terrain;
}

Waypoints::Waypoints(const Sight& sight)
    : places(squaresOf(sight.forest, Square::food)), trapChance(dogforest::trapChance(sight)) {
    places.resize(std::min(places.size(), mostWaypoints - 2));
    places.insert(places.begin(), sight.dog);
    const Paths::Terrain terrain = terrainOverMeals(sight);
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
    const auto consider = [&](const Tour& tour) {
        const std::vector<Policy> policies = evaluator.evaluate(tour);
        const std::size_t now = placeOf(sight.strength);
        if (best.empty() || policies[0].merit(now) > best[0].merit(now)) {
            bestTour = tour;
            best = policies;
        }
        for (std::size_t strength = 0; strength < plan.odds.size(); ++strength) {
            plan.odds[strength] = std::clamp(policies[0].odds[strength], plan.odds[strength], 1.0F);
        }
    };
    for (const Tour& tour : promisingTours(waypoints, sight.strength)) {
        consider(tour);
    }
    consider(withProfitableMeals(waypoints, bestTour));
    plan.arrival = sight.strength;
    follow(waypoints, bestTour, best, plan);
    return plan;
}

Forecast::Forecast(const Sight& sight, const Itineraries& itineraries) {
    const Waypoints waypoints(sight);
    const std::vector<Position>& places = waypoints.places;
    Evaluator evaluator(waypoints);
    std::vector<Tour> tours = promisingTours(waypoints, sight.strength, Aim::strength);
    tours.resize(std::min(tours.size(), boldTours));
    for (const std::vector<Position>& stops : itineraries) {
        Tour& tour = tours.emplace_back(Tour{Waypoints::dog});
        for (const Position stop : stops) {
            const auto meal = std::find(places.begin() + 1, places.end() - 1, stop);
            if (meal != places.end() - 1) {
                tour.push_back(indexOf(meal - places.begin()));
            }
        }
        tour.push_back(waypoints.exit());
    }
    for (const Tour& tour : tours) {
        raiseTo(m_atExit, evaluator.strengthAtExit(tour));
    }
}

double Forecast::from(int strength) const {
    const int beyond = std::max(strength - static_cast<int>(m_atExit.size() - 1), 0);
    return static_cast<double>(m_atExit[placeOf(strength)]) + beyond;
}

} // namespace wilds::dogforest
