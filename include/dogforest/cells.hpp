#pragma once

// How the advisor's marks look. The view lists them in its legend.

#include "core/Frame.hpp"

namespace wilds::dogforest {

inline constexpr Cell breachCell{'%', Role::breach};
inline constexpr Cell twiceCell{'=', Role::advice};
inline constexpr Cell yourCell{'+', Role::marked};
inline constexpr Cell passedCell{'!', Role::planned};
inline constexpr Cell extraCell{'$', Role::marked};

/// For a route's meals in order. The last serves for all the rest.
inline constexpr std::string_view plannedSymbols = "123456789*";

} // namespace wilds::dogforest
