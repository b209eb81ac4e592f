#pragma once

#include "core/Advisor.hpp"

namespace wilds::dogforest {

/// Plans afresh at every question, so its advice depends only on what is in sight.
class ForestAdvisor final : public Advisor {
public:
    Answer answer(const Question& question, const View& view) override;
    Advice advise(const Question& question, const View& view) override;
    Verdict judge(const Question& question, const View& view, Answer given) override;
    std::string_view chartTitle() const override { return "Strength"; }
};

} // namespace wilds::dogforest
