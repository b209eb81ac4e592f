#pragma once

#include "core/Advisor.hpp"
#include "dinos/advisor/Solver.hpp"

namespace wilds::dinos {

/// Plays exactly where the valley can be solved, and by the learned network elsewhere.
class ValleyAdvisor final : public Advisor {
public:
    Answer answer(const Question& question, const View& view) override;
    Advice advise(const Question& question, const View& view) override;
    Verdict judge(const Question& question, const View& view, Answer given) override;
    std::string_view chartTitle() const override { return "Risk taken each turn, in percent"; }

private:
    PerAction winningOdds(const Field& field);

    std::optional<Solver> m_solver;
};

} // namespace wilds::dinos
