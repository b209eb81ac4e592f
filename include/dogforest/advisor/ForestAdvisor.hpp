#pragma once

#include "dogforest/advisor/lapses.hpp"

namespace wilds::dogforest {

/// Plans afresh at every question, so its advice depends only on what is in sight.
class ForestAdvisor final : public Advisor {
public:
    Answer answer(const Question& question, const View& view) override;
    Advice advise(const Question& question, const View& view) override;
    Verdict judge(const Question& question, const View& view, Answer given) override;
    std::vector<Lapse> decisionsAmong(std::vector<Lapse> answers) const override {
        return wrongPlans(answers, m_moves);
    }

private:
    std::size_t m_judged = 0; ///< answers
    JudgedMoves m_moves;
    /// The last position judged whose answer changed nothing, and its verdict. Walking into the
    /// edge is free, so a game may hold any number of those.
    std::optional<std::pair<Sight, Verdict>> m_idle;
};

} // namespace wilds::dogforest
