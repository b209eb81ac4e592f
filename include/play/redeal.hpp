#pragma once

#include "catalog/GameEntry.hpp"

namespace wilds {

/// The same game with a seed of our choosing. A newcomer's gentle game opens with a safe turn.
Deal redealt(const GameEntry& game, Deal deal);

} // namespace wilds
