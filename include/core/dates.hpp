#pragma once

#include "core/Deal.hpp"

#include <string_view>

namespace wilds {

/// The present moment in UTC, as in 2026-12-25T08:30:00Z.
std::string timestamp();

/// By the user's own clock.
Day today();

/// The day of a date such as 2026-12-25, if there is such a day.
std::optional<Day> dayOf(std::string_view date);
std::string dateOf(Day day);

/// Such as "Friday 25 December".
std::string inWords(Day day);
/// Such as "Fri 25 December".
std::string inBrief(Day day);

/// A timestamp by the user's clock, such as "25 Dec 2026 09:30".
std::string inLocalTime(std::string_view timestamp);

/// Such as "9 h 30 min".
std::string untilTomorrow();

enum class Timing : std::uint8_t { early, onTime, late };

/// A moment is on time if it was that date anywhere on Earth. One with no date is early.
Timing timingOf(std::string_view timestamp, Day day);

Seed dailySeed(Day day);

/// The day of a daily game. While it is that day anywhere, its seed deals it too, as in the command
/// that is printed to play it again.
std::optional<Day> dailyDayOf(const Deal& deal);

} // namespace wilds
