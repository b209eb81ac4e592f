#pragma once

#include "core/Dice.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wilds {

/// The present moment in UTC, as in 2026-12-25T08:30:00Z.
std::string timestamp();

inline constexpr std::size_t dateLength = 10;

/// The seed of the daily game for a date such as 2026-12-25, if there is such a day.
std::optional<Seed> dailySeed(std::string_view date);

} // namespace wilds
