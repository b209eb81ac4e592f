#include "core/dates.hpp"

#include "core/text.hpp"
#include "platform/process.hpp"

#include <array>
#include <cstdio>
#include <ctime>
#include <iomanip>
#include <sstream>

namespace wilds {
namespace {

using Moment = std::chrono::sys_seconds;

constexpr std::size_t dateLength = 10;

/// In English, since the program never sets a locale. `convert` is std::gmtime or std::localtime.
template <typename Convert>
std::string formatted(Moment moment, const char* format, Convert convert) {
    const std::time_t seconds = moment.time_since_epoch().count();
    const std::tm* parts = convert(&seconds);
    std::ostringstream text;
    if (parts != nullptr) {
        text << std::put_time(parts, format);
    }
    return text.str();
}

/// WILDS_CLOCK, in seconds since 1970, stops the clock there. It keeps the tests from the real
/// date.
Moment now() {
    if (const auto fixed = parseNumber<std::uint32_t>(platform::environment("WILDS_CLOCK"))) {
        return Moment(std::chrono::seconds{*fixed});
    }
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// To the minute.
std::optional<Moment> momentOf(std::string_view timestamp) {
    const std::optional<Day> day = dayOf(timestamp.substr(0, dateLength));
    if (!day || timestamp.size() < dateLength + 6) {
        return std::nullopt;
    }
    const int hours = parseNumber<int>(timestamp.substr(dateLength + 1, 2)).value_or(0);
    const int minutes = parseNumber<int>(timestamp.substr(dateLength + 4, 2)).value_or(0);
    return *day + std::chrono::minutes{60 * hours + minutes};
}

Day localDayAt(Moment moment) {
    return dayOf(formatted(moment, "%Y-%m-%d", std::localtime)).value();
}

} // namespace

std::string timestamp() {
    return formatted(now(), "%Y-%m-%dT%H:%M:%SZ", std::gmtime);
}

Day today() {
    return localDayAt(now());
}

std::string dateOf(Day day) {
    const std::chrono::year_month_day date(day);
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", int{date.year()},
                  unsigned{date.month()}, unsigned{date.day()});
    return text.data();
}

std::optional<Day> dayOf(std::string_view date) {
    if (date.size() != dateLength || date[4] != '-' || date[7] != '-') {
        return std::nullopt;
    }
    const auto year = parseNumber<std::uint16_t>(date.substr(0, 4));
    const auto month = parseNumber<unsigned>(date.substr(5, 2));
    const auto day = parseNumber<unsigned>(date.substr(8, 2));
    if (!year || !month || !day) {
        return std::nullopt;
    }
    const auto found =
        std::chrono::year(*year) / std::chrono::month(*month) / std::chrono::day(*day);
    return found.ok() ? std::optional(Day(found)) : std::nullopt;
}

std::string inWords(Day day) {
    return replaced(formatted(day, "%A %d %B", std::gmtime), " 0", " ");
}

std::string inBrief(Day day) {
    return replaced(formatted(day, "%a %d %B", std::gmtime), " 0", " ");
}

std::string inLocalTime(std::string_view timestamp) {
    const std::optional<Moment> moment = momentOf(timestamp);
    return moment ? formatted(*moment, "%d %b %Y %H:%M", std::localtime) : "no date";
}

Timing timingOf(std::string_view timestamp, Day day) {
    using namespace std::chrono_literals;
    const std::optional<Moment> moment = momentOf(timestamp);
    // The Earth's clocks run from 14 hours ahead of UTC to 12 behind.
    if (!moment || *moment + 14h < day) {
        return Timing::early;
    }
    return *moment - 12h < day + 24h ? Timing::onTime : Timing::late;
}

std::string untilTomorrow() {
    // Counting the minutes allows for a change of the clocks tonight.
    const Moment start = now();
    const Day day = localDayAt(start);
    int left = 1;
    while (localDayAt(start + std::chrono::minutes{left}) <= day) {
        ++left;
    }
    return concat(left >= 60 ? concat(left / 60, " h ") : "", left % 60, " min");
}

Seed dailySeed(Day day) {
    return nextSeed(parseNumber<Seed>(replaced(dateOf(day), "-", "")).value());
}

std::optional<Day> dailyDayOf(const Deal& deal) {
    for (const int days : {-1, 0, 1}) {
        const Day day = std::chrono::floor<std::chrono::days>(now()) + std::chrono::days{days};
        if (dailySeed(day) == deal.seed && timingOf(timestamp(), day) == Timing::onTime) {
            return day;
        }
    }
    return deal.day;
}

} // namespace wilds
