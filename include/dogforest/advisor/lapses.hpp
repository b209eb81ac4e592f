#pragma once

#include "core/Advisor.hpp"
#include "dogforest/Sight.hpp"

#include <map>

namespace wilds::dogforest {

/// A turn as the advisor judged it.
struct Move {
    Sight before;
    std::vector<Position> route;        ///< that the advisor would have taken
    std::vector<Position> stops;        ///< on that route
    Position to{};                      ///< where the dog went
    std::vector<Position> stopsAfter{}; ///< of the best route from there, if it has any hope
};

/// By turn. A move that was blocked is left out.
using Moves = std::map<int, Move>;

/// Joins the costly answers that followed one wrong plan, and names that plan.
std::vector<Lapse> wrongPlans(const std::vector<Lapse>& answers, const Moves& moves);

} // namespace wilds::dogforest
