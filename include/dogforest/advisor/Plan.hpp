#pragma once

#include "dogforest/advisor/Paths.hpp"

namespace wilds::dogforest {

/// A figure for each strength that the dog may have.
using ByStrength = std::array<float, indexOf(std::max(160, 3 * startingStrength))>;

/// The advisor has one aim: the strength to expect at the exit, where a death counts as 0. We call
/// that the worth of a position. It is an estimate, since only some routes are tried.
struct Plan {
    std::vector<Position> route; ///< the squares to enter, the exit last
    double chance = 0;           ///< of getting home
    ByStrength worth{};

    /// For a dog that sets out with that strength.
    double worthWith(int strength) const;
};

/// The route from meal to meal that is worth most.
Plan planFor(const Sight& sight);

/// True only if no luck and no play can bring the dog to the exit.
bool isHopeless(const Sight& sight);

/// A meal is no obstacle here. It costs a step, as it will once it has been eaten.
Paths::Terrain terrainOverMeals(const Sight& sight);

/// The dog, each meal, and the exit, with the cheapest way between each two.
struct Waypoints {
    explicit Waypoints(const Sight& sight);

    static constexpr std::size_t dog = 0;
    std::size_t exit() const { return places.size() - 1; }
    /// Entering `to` is not counted.
    Leg leg(std::size_t from, std::size_t to) const {
        Leg way = paths[from].legTo(places[to]);
        way.cost -= to == exit() || to == from ? 0 : stepCost;
        return way;
    }
    /// With the mean loss to hidden traps.
    double meanCost(std::size_t from, std::size_t to) const {
        return leg(from, to).cost + leg(from, to).suspects * trapChance * trapExtra;
    }

    std::vector<Position> places;
    std::vector<Paths> paths;
    double trapChance;
};

/// Numbers of waypoints: the dog first, the exit last.
using Tour = std::vector<std::size_t>;

/// A few tours that a rough estimate finds to be worth most.
std::vector<Tour> promisingTours(const Waypoints& waypoints, int strength);

} // namespace wilds::dogforest
