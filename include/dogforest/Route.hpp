#pragma once

#include "core/Grid.hpp"

#include <vector>

namespace wilds::dogforest {

/// The squares that the dog enters, in order. The square that it starts from is not among them.
/// When the dog leaves a wall standing, the route has the dog's own square again.
using Route = std::vector<Position>;

} // namespace wilds::dogforest
