#pragma once

#include "dogforest/advisor/counting.hpp"

namespace wilds::dogforest {

/// The next stretch of a route: the shortest that pays for itself, against going straight home.
/// The words and the marks of a hint are both made from it.
struct Detour {
    Route route;  ///< to its last meal, or to the exit if the route has no meal
    int meals;    ///< on that route
    int cost;     ///< of that route and then the cheapest home, beyond `homeCost`
    int homeCost; ///< of the cheapest route home from here

    bool pays() const;
};

/// If no stretch pays, it is that to the first meal, which the dog then needs to be safe.
Detour detourOf(const Sight& sight, const Route& route);

/// The route's first meal, or else the exit.
Position goalOf(const Sight& sight, const Route& route);

/// Where to head for, in one short sentence.
std::string gistOf(const Sight& sight, const Route& route);

/// That, and what the next stretch and its first wall cost and give.
std::string reasonFor(const Sight& sight, const Route& route);

enum class Extent : std::uint8_t { nextStretch, whole };

/// That much of the route, and every meal of it.
std::vector<Mark> marksOf(const Sight& sight, const Route& route,
                          Extent extent = Extent::nextStretch);

/// Such as "Route: 2 up to food, 5 right to the exit."
std::string routeInWords(const Sight& sight, const Route& route);

} // namespace wilds::dogforest
