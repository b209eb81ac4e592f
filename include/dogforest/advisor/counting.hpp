#pragma once

// Counting along a route, as a player does on the board. So hidden traps are left out.

#include "core/Frame.hpp"
#include "dogforest/Route.hpp"
#include "dogforest/Sight.hpp"

namespace wilds::dogforest {

/// What the dog would eat, break and spend on a route.
struct RouteSummary {
    Sight end; ///< with the strength that the dog set out with
    std::vector<Position> meals{};
    int walls = 0;
    int cost = 0; ///< a step onto food is free
};

RouteSummary summaryOf(const Sight& sight, const Route& route);

/// As far as it first enters that square, which it must.
Route upTo(const Route& route, Position last);

/// Empty if every route enters `closed`.
Route cheapestRoute(const Sight& sight, Position to, std::optional<Position> closed = {});

/// An arrow on each open square, or another sign if the route comes back to it, and the walls.
std::vector<Mark> marksAlong(const Sight& sight, const Route& route);

} // namespace wilds::dogforest
