#pragma once

#include "core/Advisor.hpp"
#include "dinos/advisor/Solver.hpp"
#include "dinos/advisor/policy.hpp"

namespace wilds::dinos {

/// Plays exactly where the valley can be solved, and by the learned network elsewhere.
class ValleyAdvisor final : public Advisor {
public:
    Answer answer(const Question& question, const View& view) override;
    Advice advise(const Question& question, const View& view) override;
    Verdict judge(const Question& question, const View& view, Answer given) override;

private:
    Appraisal appraise(const Field& field);

    std::optional<Solver> m_solver;
};

} // namespace wilds::dinos
