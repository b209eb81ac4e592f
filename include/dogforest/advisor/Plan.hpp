#pragma once

#include "dogforest/advisor/CheapestRoutes.hpp"

namespace wilds::dogforest {

/// A figure for each strength that the dog may have.
using ByStrength = std::array<float, indexOf(std::max(160, 3 * startingStrength))>;

/// The advisor has one aim: the strength to expect at the exit, where a death counts as 0. We call
/// that the worth of a position. It is an estimate, since only some routes are tried.
struct Plan {
    Route route;       ///< to the exit
    double chance = 0; ///< of getting home
    ByStrength worth{};

    /// For a dog that sets out with that strength.
    double worthWith(int strength) const;
};

/// The route from meal to meal that is worth most.
Plan planFor(const Sight& sight);

/// True only if no luck and no play can bring the dog to the exit.
bool isHopeless(const Sight& sight);

/// A meal is no obstacle here. It costs a step, as it will once it has been eaten.
CheapestRoutes::Terrain terrainOverMeals(const Sight& sight);

/// The dog, each meal, and the exit, with the cheapest route between each two.
struct Waypoints {
    explicit Waypoints(const Sight& sight);

    static constexpr std::size_t dog = 0;
    std::size_t exit() const { return places.size() - 1; }
    /// Entering `to` is not counted.
    RouteCost costBetween(std::size_t from, std::size_t to) const {
        RouteCost cost = routes[from].costTo(places[to]);
        cost.strength -= to == exit() || to == from ? 0 : stepCost;
        return cost;
    }
    /// With the mean loss to hidden traps.
    double meanCost(std::size_t from, std::size_t to) const {
        const RouteCost cost = costBetween(from, to);
        return cost.strength + cost.suspects * trapChance * trapExtra;
    }

    std::vector<Position> places;
    std::vector<CheapestRoutes> routes;
    double trapChance;
};

/// Numbers of waypoints: the dog first, the exit last.
using MealOrder = std::vector<std::size_t>;

/// A few orders that a rough estimate finds to be worth most.
std::vector<MealOrder> promisingOrders(const Waypoints& waypoints, int strength);

} // namespace wilds::dogforest
