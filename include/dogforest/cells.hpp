#pragma once

// How the pieces and the advisor's marks look, where more than the view needs to know.

#include "core/Frame.hpp"
#include "dogforest/rules.hpp"

namespace wilds::dogforest {

inline constexpr Cell dogCell{dogSymbol, Role::player};
inline constexpr Cell exitCell{static_cast<char>(Square::exit), Role::goal};
inline constexpr Cell wallCell{'#', Role::wall};
inline constexpr Cell trailCell{'.', Role::trail};

inline constexpr Cell breachCell{'%', Role::breach};
inline constexpr Cell twiceCell{'=', Role::advice};
inline constexpr Cell yourCell{'+', Role::marked};
inline constexpr Cell missedCell{'!', Role::planned};
inline constexpr Cell extraCell{'$', Role::marked};
inline constexpr Cell laterMealCell{'*', Role::planned};

/// For the first meals of a route, in order.
inline constexpr std::string_view plannedSymbols = "123456789";

} // namespace wilds::dogforest
