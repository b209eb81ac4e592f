#pragma once

// Counting along a way, as a player does on the board. So hidden traps are left out.

#include "core/Frame.hpp"
#include "dogforest/Sight.hpp"

namespace wilds::dogforest {

/// The squares that the dog enters, in order. Where it leaves a wall standing, that is its own.
using Way = std::vector<Position>;

/// What comes of following a way.
struct Walk {
    Sight end; ///< with the strength that the dog set out with
    std::vector<Position> meals{};
    int walls = 0;
    int cost = 0; ///< a step onto food is free
};

Walk walkAlong(const Sight& sight, const Way& way);

/// As far as it first enters that square, which it must.
Way upTo(const Way& way, Position last);

/// Empty if every way enters `closed`.
Way cheapestWay(const Sight& sight, Position to, std::optional<Position> closed = {});

/// An arrow on each open square, or another sign if the way comes back to it, and the walls.
std::vector<Mark> marksAlong(const Sight& sight, const Way& way);

} // namespace wilds::dogforest
