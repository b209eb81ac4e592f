#include "dogforest/puzzles/routes.hpp"

#include "core/lists.hpp"

#include <bit>
#include <queue>
#include <set>
#include <tuple>

namespace wilds::dogforest {
namespace {

/// The most that the dog could still gain if the glade had no walls. It never hopes for too little,
/// so the search can leave out whatever it rates below a route that is known.
class Hope {
public:
    explicit Hope(const Glade& glade)
        : m_glade(&glade), m_meals(glade.meals()),
          m_known((m_meals.size() * m_meals.size()) << m_meals.size()) {}

    /// With at most that many more meals.
    int of(const GladeState& state, int meals) {
        Eaten eaten = 0;
        for (std::size_t meal = 0; meal < m_meals.size(); ++meal) {
            eaten |= state.cleared[GladeState::bitOf(m_meals[meal])] ? Eaten{1} << meal : 0;
        }
        const int uneaten = static_cast<int>(m_meals.size()) - std::popcount(eaten);
        return state.dog == m_glade->forest.exit ? 0
                                                 : from(state.dog, eaten, std::min(meals, uneaten));
    }

private:
    using Eaten = std::size_t; ///< a bit for each meal

    /// The step onto a meal or the exit is free.
    static int costBetween(Position from, Position to) {
        return stepCost * (distance(from, to) - 1);
    }

    int from(Position at, Eaten eaten, int meals) {
        const std::size_t count = m_meals.size();
        int most = -costBetween(at, m_glade->forest.exit);
        for (std::size_t meal = 0; meal < count && meals > 0; ++meal) {
            const Eaten then = eaten | (Eaten{1} << meal);
            if (then == eaten) {
                continue;
            }
            const Position next = m_meals[meal];
            std::optional<int>& rest = m_known[(then * count + meal) * count + indexOf(meals - 1)];
            if (!rest) {
                rest = from(next, then, meals - 1);
            }
            most = std::max(most, m_glade->worth[next] - costBetween(at, next) + *rest);
        }
        return most;
    }

    const Glade* m_glade;
    std::vector<Position> m_meals;
    /// By what is eaten, the meal that was last, and how many more are allowed.
    std::vector<std::optional<int>> m_known;
};

/// A state that the search has come to, and how.
struct Node {
    GladeState state;
    int mealsLeft = 0;
    std::size_t firstStop = 0; ///< the node at its first meal or at home; 0 until there is one
    std::size_t parent = 0;
};

/// A node in the queue. Of two with the same hope, the shorter is taken first, so that a best route
/// has no detour that gains nothing.
struct QueueEntry {
    int hoped;
    int steps;
    std::size_t node;

    bool operator<(const QueueEntry& other) const {
        return std::tie(hoped, other.steps, node) < std::tie(other.hoped, steps, other.node);
    }
};

/// A route home, and the state at its first meal. If it has none, that is at home.
struct PlannedRoute {
    Route route;
    GladeState atFirstStop;
};

PlannedRoute plannedRouteTo(std::size_t node, const std::vector<Node>& nodes) {
    PlannedRoute planned{{}, nodes[nodes[node].firstStop].state};
    for (; node > 0; node = nodes[node].parent) {
        planned.route.insert(planned.route.begin(), nodes[node].state.dog);
    }
    return planned;
}

/// The best routes home with at most that many meals: one for each first stop that such a route
/// has.
///
/// The most hopeful state is taken further first, so the first to get home is the best. Of two that
/// are alike but for their strength, the stronger comes first, and the other is dropped.
std::vector<PlannedRoute> bestFrom(const GladeState& start, int meals, const Glade& glade,
                                   Hope& hope) {
    std::vector<PlannedRoute> best;
    int most = 1; // the least that is worth looking for
    std::vector<Node> nodes{{start, meals}};
    std::priority_queue<QueueEntry> open;
    std::set<std::tuple<std::size_t, unsigned long long, std::size_t>> seen;
    std::set<std::size_t> arrived;
    for (open.push({most, 0, 0}); !open.empty() && open.top().hoped >= most;) {
        const std::size_t index = open.top().node;
        const int steps = open.top().steps;
        const Node node = nodes[index];
        const GladeState& state = node.state;
        open.pop();
        const std::size_t earlierStop = nodes[node.parent].firstStop;
        if (arrived.contains(earlierStop) ||
            !seen.emplace(GladeState::bitOf(state.dog), state.cleared.to_ullong(), earlierStop)
                 .second) {
            continue;
        }
        if (state.dog == glade.forest.exit) {
            most = state.strength;
            arrived.insert(node.firstStop);
            best.push_back(plannedRouteTo(index, nodes));
            continue;
        }
        for (const Direction way : directions) {
            const std::optional<GladeState> next = state.after(beside(state.dog, way), glade);
            const bool eats = next && state.squareAt(next->dog, glade) == Square::food;
            const int mealsLeft = node.mealsLeft - (eats ? 1 : 0);
            if (next && mealsLeft >= 0) {
                const bool stops = node.firstStop == 0 && (eats || next->dog == glade.forest.exit);
                open.push({next->strength + hope.of(*next, mealsLeft), steps + 1, nodes.size()});
                nodes.push_back({*next, mealsLeft, stops ? nodes.size() : node.firstStop, index});
            }
        }
    }
    return best;
}

int mealCountOf(const Glade& glade) {
    return static_cast<int>(glade.meals().size());
}

/// Whether a walker with that foresight brings that much home from there.
bool brings(int most, int foresight, const GladeState& state, const Glade& glade, Hope& hope) {
    if (state.strength + hope.of(state, mealCountOf(glade)) < most) {
        return false;
    }
    return state.dog == glade.forest.exit ||
           anyOf(bestFrom(state, foresight, glade, hope), [&](const PlannedRoute& plan) {
               return brings(most, foresight, plan.atFirstStop, glade, hope);
           });
}

} // namespace

Route bestRoute(const Glade& glade) {
    Hope hope(glade);
    const auto best = bestFrom(GladeState::from(glade), mealCountOf(glade), glade, hope);
    return best.empty() ? Route() : best.front().route;
}

bool needsForesight(int foresight, int most, const Glade& glade) {
    Hope hope(glade);
    const auto isEnough = [&](int meals) {
        return brings(most, meals, GladeState::from(glade), glade, hope);
    };
    for (int less = 0; less < foresight; ++less) {
        if (isEnough(less)) {
            return false;
        }
    }
    return isEnough(foresight);
}

} // namespace wilds::dogforest
