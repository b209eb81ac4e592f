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

double regretOf(double cost, double level) {
    constexpr double leastAtStake = 10;
    return cost / std::max(level, leastAtStake);
}

Verdict verdictOn(Chance before, double kept) {
    Verdict verdict;
    verdict.before = before;
    verdict.after = {std::min(kept, before.value), before.exact};
    verdict.level = 100 * before.value;
    verdict.cost = verdict.level - 100 * verdict.after.value;
    verdict.regret = regretOf(verdict.cost, verdict.level);
    return verdict;
}

} // namespace wilds
