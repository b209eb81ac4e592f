#pragma once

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

/// The way from one square up to another. Entering that last square is not counted.
struct Leg {
    static constexpr int unreachable = 9999;

    int cost = unreachable; ///< if no hidden trap springs
    int suspects = 0;
};

/// The cheapest ways from one square to all others. They end at food and at the exit.
class Paths {
public:
    /// What entering each square costs, worked out once for many searches.
    struct Terrain {
        /// A trap is shunned as if it took that many times its mean amount.
        explicit Terrain(const Sight& sight, double trapAversion = 1);

        ForestGrid<Leg> entry;
        ForestGrid<bool> ends;
        int suspectWeight; ///< in eighths of a point of strength
    };

    Paths(const Terrain& terrain, Position from);

    Leg legTo(Position to) const { return m_legs[to]; }

    /// The squares that it enters, `to` last. Empty if there is no way.
    std::vector<Position> routeTo(Position to) const;

private:
    Position m_from;
    ForestGrid<Leg> m_legs;
    ForestGrid<Position> m_previous;
};

} // namespace wilds::dogforest
