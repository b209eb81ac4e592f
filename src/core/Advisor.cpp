#include "core/Advisor.hpp"

#include "core/text.hpp"

namespace wilds {

std::string Chance::inWords() const {
    if (exact) {
        return percent(value);
    }
    const std::string figure = roughPercent(claimed());
    return isNearCertain(claimed()) ? figure + " (estimated)" : "about " + figure;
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
