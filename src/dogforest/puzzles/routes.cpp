#include "dogforest/puzzles/routes.hpp"

#include "core/lists.hpp"

#include <queue>
#include <set>

namespace wilds::dogforest {
namespace {

/// The most that a trip could still gain if the glade had no walls. It never hopes for too little,
/// so the search can leave out whatever it rates below a route that is known.
class Hope {
public:
    explicit Hope(const Glade& glade)
        : m_glade(&glade), m_meals(glade.meals()), m_known(m_meals.size() << m_meals.size()) {}

    int of(const Trip& trip) {
        Eaten eaten = 0;
        for (std::size_t meal = 0; meal < m_meals.size(); ++meal) {
            eaten |= trip.cleared[Trip::bitOf(m_meals[meal])] ? Eaten{1} << meal : 0;
        }
        return trip.dog == m_glade->forest.exit ? 0 : from(trip.dog, eaten);
    }

private:
    using Eaten = std::size_t; ///< a bit for each meal

    /// The step onto a meal or the exit is free.
    static int costBetween(Position from, Position to) {
        return stepCost * (distance(from, to) - 1);
    }

    int from(Position at, Eaten eaten) {
        int most = -costBetween(at, m_glade->forest.exit);
        for (std::size_t meal = 0; meal < m_meals.size(); ++meal) {
            const Eaten then = eaten | (Eaten{1} << meal);
            if (then == eaten) {
                continue;
            }
            const Position next = m_meals[meal];
            std::optional<int>& rest = m_known[then * m_meals.size() + meal];
            if (!rest) {
                rest = from(next, then);
            }
            most = std::max(most, m_glade->worth[next] - costBetween(at, next) + *rest);
        }
        return most;
    }

    const Glade* m_glade;
    std::vector<Position> m_meals;
    std::vector<std::optional<int>> m_known; ///< by what is eaten, and the meal that was last
};

/// A trip that the search has come to, and how.
struct Node {
    Trip trip;
    std::size_t parent = 0;
    Direction lastStep{};
};

Steps stepsTo(std::size_t node, const std::vector<Node>& nodes) {
    Steps steps;
    for (; node > 0; node = nodes[node].parent) {
        steps.insert(steps.begin(), nodes[node].lastStep);
    }
    return steps;
}

/// The cheapest way to each meal and to the exit that passes no other.
std::vector<Trip> nextStops(const Trip& from, const Glade& glade) {
    const auto isStop = [&](Position at) {
        return at == glade.forest.exit || from.squareAt(at, glade) == Square::food;
    };
    Glade::Map<std::optional<Trip>> cheapest;
    cheapest[from.dog] = from;
    for (std::queue<Trip> open({from}); !open.empty(); open.pop()) {
        for (const Direction way : directions) {
            const std::optional<Trip> next = open.front().after(way, glade);
            if (!next) {
                continue;
            }
            if (std::optional<Trip>& known = cheapest[next->dog];
                !known || known->strength < next->strength) {
                known = next;
                if (!isStop(next->dog)) {
                    open.push(*next);
                }
            }
        }
    }
    std::vector<Trip> stops;
    glade.bounds.forEach([&](Position at) {
        if (const std::optional<Trip>& known = cheapest[at]; known && isStop(at)) {
            stops.push_back(*known);
        }
    });
    return stops;
}

int strengthFrom(const Trip& trip, Appetite appetite, const Glade& glade) {
    const auto costOf = [&](const Trip& stop) {
        return trip.strength + glade.worth[stop.dog] - stop.strength;
    };
    int home = 0;
    std::vector<Trip> meals;
    for (const Trip& stop : nextStops(trip, glade)) {
        if (stop.dog == glade.forest.exit) {
            home = stop.strength;
        } else if (appetite == Appetite::always || stop.strength >= trip.strength) {
            meals.push_back(stop);
        }
    }
    if (meals.empty()) {
        return home;
    }
    const int nearest = costOf(leastBy(meals, costOf));
    int most = 0;
    for (const Trip& meal : meals) {
        if (costOf(meal) == nearest) {
            most = std::max(most, strengthFrom(meal, appetite, glade));
        }
    }
    return most;
}

} // namespace

/// The most hopeful trip is taken further first, so the first to get home is the best. Of two that
/// are alike but for their strength, the stronger comes first, and the other is dropped.
Steps bestRoute(const Glade& glade) {
    Hope hope(glade);
    std::vector<Node> nodes{{Trip::from(glade)}};
    std::priority_queue<std::pair<int, std::size_t>> open;
    std::set<std::pair<std::size_t, unsigned long long>> seen;
    for (open.emplace(0, 0); !open.empty();) {
        const std::size_t node = open.top().second;
        const Trip trip = nodes[node].trip;
        open.pop();
        if (trip.dog == glade.forest.exit) {
            return stepsTo(node, nodes);
        }
        if (!seen.emplace(Trip::bitOf(trip.dog), trip.cleared.to_ullong()).second) {
            continue;
        }
        for (const Direction way : directions) {
            if (const std::optional<Trip> next = trip.after(way, glade)) {
                open.emplace(next->strength + hope.of(*next), nodes.size());
                nodes.push_back({*next, node, way});
            }
        }
    }
    return {};
}

int strengthBy(Appetite appetite, const Glade& glade) {
    return strengthFrom(Trip::from(glade), appetite, glade);
}

} // namespace wilds::dogforest
