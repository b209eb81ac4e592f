#pragma once

#include "core/Deal.hpp"
#include "core/Question.hpp"
#include "dinos/rules.hpp"

namespace wilds::dinos {

inline std::vector<DealParameter> parametersFor(Setup setup) {
    return {{"rows", std::to_string(setup.rows)},
            {"cols", std::to_string(setup.cols)},
            {"dinos", std::to_string(setup.dinosaurs)}};
}

/// In the order of Action.
inline constexpr std::array<Choice, actions.size()> moveChoices{{{"u", "up"},
                                                                 {"d", "down"},
                                                                 {"l", "left"},
                                                                 {"r", "right"},
                                                                 {"su", "shoot up"},
                                                                 {"sd", "shoot down"},
                                                                 {"sl", "shoot left"},
                                                                 {"sr", "shoot right"},
                                                                 {"stand", "stand"}}};

inline constexpr Question moveQuestion{
    .prompt = "Move (u/d/l/r/su/sd/sl/sr/q or nothing): ",
    .choices = moveChoices,
    .accepted = "Type u, d, l or r to step, su, sd, sl or sr to shoot, nothing to stand, or q.",
    .style = Question::Style::line,
    .ifEmpty = answerFor(Action::stand)};

} // namespace wilds::dinos
