#pragma once

#include "core/Deal.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace wilds {

using Day = std::chrono::sys_days;

/// The present moment in UTC, as in 2026-12-25T08:30:00Z.
std::string timestamp();

enum class Calendar : std::uint8_t { utc, local };

Day today(Calendar calendar);

/// The day of a date such as 2026-12-25, if there is such a day.
std::optional<Day> dayOf(std::string_view date);
std::string dateOf(Day day);

/// Such as "Friday 25 December".
std::string inWords(Day day);

/// A timestamp by the user's clock, such as "25 Dec 2026 09:30".
std::string inLocalTime(std::string_view timestamp);

/// Such as "9 h 30 min".
std::string untilTomorrow(Calendar calendar);

enum class Timing : std::uint8_t { early, onTime, late };

/// A moment is on time if it was that date anywhere on Earth. One with no date is early.
Timing timingOf(std::string_view timestamp, std::string_view date);

/// The seed of the daily game for a date, if there is such a day.
std::optional<Seed> dailySeed(std::string_view date);

/// Whether it is the seed of a daily game whose date it still is, somewhere on Earth.
bool isCurrentDailySeed(Seed seed);

/// Such a seed deals the daily game too, as in the command that is printed to play it again.
inline bool isDaily(const Deal& deal) {
    return deal.find("daily") != nullptr || isCurrentDailySeed(deal.seed);
}

} // namespace wilds
