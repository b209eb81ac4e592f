#pragma once

// How much can be brought home through a glade, and how far ahead a walker must look for that.

#include "dogforest/puzzles/Glade.hpp"

namespace wilds::dogforest {

/// One that no other beats. Empty if the dog cannot get home.
Route bestRoute(const Glade& glade);

/// A walker with foresight k finds the best plan of at most k more meals and then home, walks to
/// its first meal, and plans again. Ties go its way. This says whether that foresight is the least
/// that brings home `most`, which is what a best route brings.
bool needsForesight(int foresight, int most, const Glade& glade);

} // namespace wilds::dogforest
