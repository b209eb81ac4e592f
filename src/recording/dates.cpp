#include "recording/dates.hpp"

#include "core/text.hpp"

#include <chrono>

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
    const year_month_day date(floor<days>(now));
    const hh_mm_ss time(now - floor<days>(now));
    return std::to_string(int{date.year()}) + '-' + twoDigits(unsigned{date.month()}) + '-' +
           twoDigits(unsigned{date.day()}) + 'T' + twoDigits(time.hours().count()) + ':' +
           twoDigits(time.minutes().count()) + ':' + twoDigits(time.seconds().count()) + 'Z';
}

std::optional<Seed> dailySeed(std::string_view date) {
    if (date.size() != dateLength || date[4] != '-' || date[7] != '-') {
        return std::nullopt;
    }
    const auto year = parseNumber<std::uint16_t>(date.substr(0, 4));
    const auto month = parseNumber<unsigned>(date.substr(5, 2));
    const auto day = parseNumber<unsigned>(date.substr(8, 2));
    if (!year || !month || !day ||
        !(std::chrono::year(*year) / std::chrono::month(*month) / std::chrono::day(*day)).ok()) {
        return std::nullopt;
    }
    return nextSeed(Seed{*year} * 10000 + Seed{*month} * 100 + *day);
}

} // namespace wilds
