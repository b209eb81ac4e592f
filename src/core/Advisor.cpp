#include "core/Advisor.hpp"

#include "core/text.hpp"

#include <cmath>

namespace wilds {

std::string Chance::inWords() const {
    if (exact) {
        return percent(value);
    }
    // An estimate never claims to be certain.
    const long points = std::lround(100 * value);
    const std::string figure = roughPercent(std::clamp(value, 0.001, 0.999));
    return points > 0 && points < 100 ? "about " + figure : figure + " (estimated)";
}

Verdict verdictOn(Chance before, double kept) {
    constexpr double leastAtStake = 0.1;
    Verdict verdict;
    verdict.before = before;
    verdict.after = {std::min(kept, before.value), before.exact};
    verdict.regret = (before.value - verdict.after.value) / std::max(before.value, leastAtStake);
    verdict.level = 100 * before.value;
    verdict.cost = verdict.level - 100 * verdict.after.value;
    return verdict;
}

} // namespace wilds
