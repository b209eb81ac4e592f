#pragma once

#include "core/Advisor.hpp"
#include "dogforest/advisor/ways.hpp"

#include <map>

namespace wilds::dogforest {

/// An answer as the advisor judged it.
struct Move {
    Sight before;
    std::string advice;    ///< such as "Go up."
    Way best;              ///< to the exit
    bool hasHope;          ///< on that way
    bool endsHope = false; ///< by itself, before any dice
    Way made{};            ///< one square, or none for a step that leads to a wall's question
};

/// By the number of answers before it. One that was blocked is left out.
using Moves = std::map<std::size_t, Move>;

/// Joins the costly answers that followed one wrong plan, and sets it against the best one.
std::vector<Lapse> wrongPlans(const std::vector<Lapse>& answers, const Moves& moves);

} // namespace wilds::dogforest
