#pragma once

// How much can be brought home through a glade, at best and by habit.

#include "dogforest/puzzles/Glade.hpp"

namespace wilds::dogforest {

/// One that no other beats. Empty if the dog cannot get home.
Steps bestRoute(const Glade& glade);

/// When a player who does not plan goes to the nearest meal, and not home.
enum class Appetite : std::uint8_t { always, whenItPays };

inline constexpr std::array appetites{Appetite::always, Appetite::whenItPays};

/// What that brings home, with the best of luck between meals that are equally near. It is 0 if the
/// dog does not get there.
int strengthBy(Appetite appetite, const Glade& glade);

} // namespace wilds::dogforest
