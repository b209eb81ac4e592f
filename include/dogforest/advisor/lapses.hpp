#pragma once

#include "core/Advisor.hpp"
#include "dogforest/advisor/counting.hpp"

#include <map>

namespace wilds::dogforest {

/// An answer as the advisor judged it.
struct JudgedMove {
    Sight before;
    std::string advice;    ///< such as "Go up."
    Route best;            ///< to the exit
    bool hasHope;          ///< on that route
    bool endsHope = false; ///< by itself, before any dice
    Route made{};          ///< one square, or none for a step that leads to a wall's question
};

/// By the number of answers before it. One that was blocked is left out.
using JudgedMoves = std::map<std::size_t, JudgedMove>;

/// Joins the costly answers that followed one wrong plan, and sets it against the best one.
std::vector<Lapse> wrongPlans(const std::vector<Lapse>& answers, const JudgedMoves& moves);

} // namespace wilds::dogforest
