#include "catalog/Measure.hpp"

#include "core/text.hpp"

namespace wilds {
namespace {

Chance chanceOf(Reading reading) {
    return {reading.level / 100, reading.exact};
}

/// Such as " About 52% to win became 33%." Empty if both would read the same.
std::string fallOf(Chance before, Chance after) {
    const std::string from = roughPercent(before.claimed());
    const std::string to = roughPercent(after.claimed());
    if (from == to) {
        return "";
    }
    const std::string start =
        before.exact || isNearCertain(before.claimed()) ? from : "about " + from;
    return concat(' ', capitalized(start), " to win became ", to, '.');
}

} // namespace

Measure chanceOfWinning() {
    return {
        .title = "Chance of winning",
        .unit = "%",
        .leastTop = 100,
        .ofResult = [](const Outcome& outcome) { return outcome.won ? 100.0 : 0.0; },
        .inWords = [](Reading reading) { return chanceOf(reading).inWords(); },
        .costOfMove = [](const Verdict& verdict) { return fallOf(verdict.before, verdict.after); },
        .costOfLuck = [](Reading before,
                         Reading after) { return fallOf(chanceOf(before), chanceOf(after)); }};
}

} // namespace wilds
