#pragma once

#include "dogforest/advisor/Paths.hpp"

namespace wilds::dogforest {

/// The chance of winning with each strength. More than the last is as good as the last.
using Odds = std::array<float, indexOf(std::max(128, 2 * startingStrength))>;

inline double chanceWith(const Odds& odds, int strength) {
    return odds[indexOf(std::clamp(strength, 0, static_cast<int>(odds.size()) - 1))];
}

struct Plan {
    std::vector<Position> route; ///< the squares to enter, the exit last
    std::vector<Position> stops; ///< the meals on it, and the exit
    double arrival = 0;          ///< the strength expected at the exit
    Odds odds{};                 ///< an estimate, since only some routes are tried
};

/// The route from meal to meal that is most likely to end at the exit.
Plan planFor(const Sight& sight);

/// The dog, each meal, and the exit, with the cheapest way between each two.
struct Waypoints {
    explicit Waypoints(const Sight& sight);

    static constexpr std::size_t dog = 0;
    std::size_t exit() const { return places.size() - 1; }
    Leg leg(std::size_t from, std::size_t to) const { return paths[from].legTo(places[to]); }

    std::vector<Position> places;
    std::vector<Paths> paths;
    double trapChance;
};

/// Numbers of waypoints: the dog first, the exit last.
using Tour = std::vector<std::size_t>;

/// A few tours that a rough estimate of their risk finds best.
std::vector<Tour> promisingTours(const Waypoints& waypoints, int strength);

} // namespace wilds::dogforest
