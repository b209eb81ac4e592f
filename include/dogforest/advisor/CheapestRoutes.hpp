#pragma once

#include "dogforest/Route.hpp"
#include "dogforest/Sight.hpp"

namespace wilds::dogforest {

inline constexpr int amountCount = mostAmount - leastAmount + 1;
inline constexpr double meanAmount = (leastAmount + mostAmount) / 2.0;
/// What a trap takes on average, beyond the step that it replaces.
inline constexpr double trapExtra = std::max(meanAmount - stepCost, 0.0);

/// Whether a square may hide a trap, for all that the player knows.
bool isSuspect(const Sight& sight, Position at);

/// The chance that a suspect square hides a trap.
double trapChance(const Sight& sight);

/// What a route may cost the dog.
struct RouteCost {
    static constexpr int unreachable = 9999;

    int strength = unreachable; ///< if no hidden trap springs
    int suspects = 0;           ///< how many of its squares may hide a trap
};

/// The cheapest routes from one square to all others. They end at food and at the exit.
class CheapestRoutes {
public:
    /// What entering each square costs, worked out once for many searches.
    struct Terrain {
        /// A trap is shunned as if it took that many times its mean amount.
        explicit Terrain(const Sight& sight, double trapAversion = 1);

        ForestGrid<RouteCost> entry;
        ForestGrid<bool> ends;
        int suspectWeight; ///< in eighths of a point of strength
    };

    CheapestRoutes(const Terrain& terrain, Position from);

    RouteCost costTo(Position to) const { return m_costs[to]; }

    /// Empty if there is none.
    Route routeTo(Position to) const;

private:
    Position m_from;
    ForestGrid<RouteCost> m_costs;
    ForestGrid<Position> m_previous;
};

} // namespace wilds::dogforest
