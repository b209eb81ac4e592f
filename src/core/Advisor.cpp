#include "core/Advisor.hpp"

#include "core/text.hpp"

namespace wilds {

std::string Chance::inWords() const {
    if (exact) {
        return percent(value);
    }
    const std::string figure = roughly();
    return isBound(figure) ? figure + " (estimated)" : "about " + figure;
}

std::string Chance::roughly() const {
    return roughPercent(exact ? value : std::clamp(value, 0.001, 0.999));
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
