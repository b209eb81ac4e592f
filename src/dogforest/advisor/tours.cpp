// A beam search over orders of meals, in which strength is only a mean and a variance.

#include "dogforest/advisor/Plan.hpp"

#include "core/lists.hpp"

#include <cmath>
#include <numeric>

namespace wilds::dogforest {
namespace {

constexpr std::size_t keptPerMeal = 3; // of the tours with as many meals that end at the same one
constexpr std::size_t neighbours = 7;
constexpr std::size_t mostMeals = 14;
constexpr std::size_t toursWanted = 12;

constexpr double amountVariance = (amountCount * amountCount - 1) / 12.0;

/// A tour as far as some meal.
struct Stage {
    std::size_t place = Waypoints::dog;
    std::size_t previous = 0;
    std::uint64_t eaten = 0; ///< one bit for each waypoint
    double mean = 0;         ///< of the strength
    double variance = 0;
    double risk = 0; ///< of having died by now
    double rank = 0; ///< lower is better

    double worth() const { return mean * (1 - std::min(risk, 1.0)); }
};

/// The chance that strength is used up. Logistic, since traps make the tail heavier than normal.
double riskOf(double mean, double variance) {
    return 1 / (1 + std::exp(1.6 * (mean - 0.5) / std::sqrt(variance + 1)));
}

Stage walked(Stage stage, Leg leg, double trapChance) {
    const double traps = leg.suspects * trapChance;
    stage.mean -= leg.cost + traps * trapExtra;
    stage.variance += traps * (amountVariance + trapExtra * trapExtra);
    stage.risk += riskOf(stage.mean, stage.variance);
    return stage;
}

bool ranksHigher(const Stage& a, const Stage& b) {
    return a.rank < b.rank;
}

void keepIfGood(std::vector<Stage>& best, const Stage& stage, std::size_t limit) {
    best.insert(std::upper_bound(best.begin(), best.end(), stage, ranksHigher), stage);
    best.resize(std::min(best.size(), limit));
}

std::vector<std::size_t> mealsNear(const Waypoints& waypoints, std::size_t from) {
    std::vector<std::size_t> meals(waypoints.exit() - 1);
    std::iota(meals.begin(), meals.end(), std::size_t{1});
    sortBy(meals, [&](std::size_t meal) { return waypoints.leg(from, meal).cost; });
    return meals;
}

class Search {
public:
    Search(const Waypoints& waypoints, int strength, Aim aim)
        : m_waypoints(&waypoints), m_aim(aim), m_stages{{.mean = static_cast<double>(strength)}} {
        for (std::size_t place = 0; place < waypoints.exit(); ++place) {
            m_near.push_back(mealsNear(waypoints, place));
        }
    }

    std::vector<Tour> run() {
        std::vector<Stage> finishes;
        for (std::size_t meals = 0, next = 0; meals <= mostMeals; ++meals) {
            std::vector<std::vector<Stage>> byPlace(m_waypoints->exit());
            for (; next < m_stages.size(); ++next) {
                Stage finish = after(next, m_waypoints->exit());
                finish.rank = m_aim == Aim::safety ? finish.risk - worthOfStrength * finish.mean
                                                   : -finish.worth();
                keepIfGood(finishes, finish, toursWanted);
                // Risk only grows, so a stage that is worse than all these leads to nothing safer.
                if (m_aim == Aim::strength || finishes.size() < toursWanted ||
                    m_stages[next].risk < finishes.back().risk) {
                    extend(next, byPlace);
                }
            }
            for (const std::vector<Stage>& best : byPlace) {
                append(m_stages, best);
            }
        }
        std::vector<Tour> tours;
        for (const Stage& finish : finishes) {
            Tour& tour = tours.emplace_back(Tour{Waypoints::dog, finish.place});
            for (std::size_t stage = finish.previous; stage > 0; stage = m_stages[stage].previous) {
                tour.insert(tour.begin() + 1, m_stages[stage].place);
            }
        }
        return tours;
    }

private:
    Stage after(std::size_t from, std::size_t place) const {
        Stage stage = walked(m_stages[from], m_waypoints->leg(m_stages[from].place, place),
                             m_waypoints->trapChance);
        stage.previous = from;
        stage.place = place;
        return stage;
    }

    void extend(std::size_t from, std::vector<std::vector<Stage>>& byPlace) const {
        std::size_t tried = 0;
        for (const std::size_t meal : m_near[m_stages[from].place]) {
            const std::uint64_t bit = std::uint64_t{1} << meal;
            if ((m_stages[from].eaten & bit) != 0) {
                continue;
            }
            if (++tried > neighbours) {
                break;
            }
            Stage stage = after(from, meal);
            stage.eaten |= bit;
            stage.mean += meanAmount;
            stage.variance += amountVariance;
            // Meals still to come will pay for some of the remaining way.
            const double remaining = m_waypoints->leg(meal, m_waypoints->exit()).cost;
            const double riskAhead =
                riskOf(stage.mean - remaining / 2, stage.variance + 3 * remaining);
            stage.rank = m_aim == Aim::safety ? stage.risk + riskAhead : -stage.worth();
            keepIfGood(byPlace[meal], stage, keptPerMeal);
        }
    }

    const Waypoints* m_waypoints;
    Aim m_aim;
    std::vector<std::vector<std::size_t>> m_near;
    std::vector<Stage> m_stages;
};

} // namespace

std::vector<Tour> promisingTours(const Waypoints& waypoints, int strength, Aim aim) {
    return Search(waypoints, strength, aim).run();
}

Tour withProfitableMeals(const Waypoints& waypoints, Tour tour) {
    while (true) {
        double least = meanAmount;
        Tour longer;
        for (std::size_t meal = 1; meal < waypoints.exit(); ++meal) {
            if (contains(tour, meal)) {
                continue;
            }
            for (std::size_t next = 1; next < tour.size(); ++next) {
                const double detour = waypoints.meanCost(tour[next - 1], meal) +
                                      waypoints.meanCost(meal, tour[next]) -
                                      waypoints.meanCost(tour[next - 1], tour[next]);
                if (detour < least) {
                    least = detour;
                    longer = tour;
                    longer.insert(longer.begin() + static_cast<std::ptrdiff_t>(next), meal);
                }
            }
        }
        if (longer.empty()) {
            return tour;
        }
        tour = longer;
    }
}

} // namespace wilds::dogforest
