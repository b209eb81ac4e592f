#pragma once

#include "dogforest/Route.hpp"
#include "dogforest/rules.hpp"

namespace wilds::dogforest {

/// A route from the start to the exit that wins even if every meal is the smallest and every trap
/// the worst. It knows where the traps are, knocks down each wall that it meets, and may miss a
/// route that exists.
///
/// --fair deals again until this finds one, so it decides what a seed deals and may never change.
std::optional<Route> sureRoute(const Forest& forest);

} // namespace wilds::dogforest
