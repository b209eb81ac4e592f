#include "recording/dates.hpp"

#include "core/text.hpp"

#include <array>
#include <ctime>

namespace wilds {
namespace {

template <typename Number>
std::string twoDigits(Number number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

std::string timestamp() {
    using namespace std::chrono;
    const auto now = floor<seconds>(system_clock::now());
    const hh_mm_ss time(now - floor<days>(now));
    return dateOf(floor<days>(now)) + 'T' + twoDigits(time.hours().count()) + ':' +
           twoDigits(time.minutes().count()) + ':' + twoDigits(time.seconds().count()) + 'Z';
}

Day today() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::string dateOf(Day day) {
    const std::chrono::year_month_day date(day);
    return std::to_string(int{date.year()}) + '-' + twoDigits(unsigned{date.month()}) + '-' +
           twoDigits(unsigned{date.day()});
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
    constexpr std::array weekdays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                  "Thursday", "Friday", "Saturday"};
    constexpr std::array months{"January",   "February", "March",    "April",
                                "May",       "June",     "July",     "August",
                                "September", "October",  "November", "December"};
    const std::chrono::year_month_day date(day);
    return std::string(weekdays.at(std::chrono::weekday(day).c_encoding())) + ' ' +
           std::to_string(unsigned{date.day()}) + ' ' + months.at(unsigned{date.month()} - 1);
}

std::string inLocalTime(std::string_view timestamp) {
    const std::optional<Day> day = dayOf(timestamp.substr(0, dateLength));
    if (!day || timestamp.size() < dateLength + 6) {
        return "no date";
    }
    const std::chrono::hours hours{
        parseNumber<int>(timestamp.substr(dateLength + 1, 2)).value_or(0)};
    const std::chrono::minutes minutes{
        parseNumber<int>(timestamp.substr(dateLength + 4, 2)).value_or(0)};
    const std::time_t moment =
        std::chrono::seconds((*day + hours + minutes).time_since_epoch()).count();
    const std::tm* local = std::localtime(&moment);
    std::array<char, 32> text{};
    if (local == nullptr || std::strftime(text.data(), text.size(), "%d %b %Y %H:%M", local) == 0) {
        return "no date";
    }
    return text.data();
}

std::string untilTomorrow() {
    using namespace std::chrono;
    const auto left = ceil<minutes>(today() + days{1} - system_clock::now()).count();
    return (left >= 60 ? std::to_string(left / 60) + " h " : "") + std::to_string(left % 60) +
           " min";
}

std::optional<Seed> dailySeed(std::string_view date) {
    if (!dayOf(date)) {
        return std::nullopt;
    }
    std::string digits(date);
    std::erase(digits, '-');
    return nextSeed(parseNumber<Seed>(digits).value());
}

} // namespace wilds
