#pragma once

#include "core/Frame.hpp"
#include "dinos/odds.hpp"

namespace wilds::dinos {

/// An arrow for a step, and the dart's way to its target for a shot. A dinosaur keeps its symbol.
std::vector<Mark> marksFor(Action action, const Field& field, const Frame& frame);

/// On each empty square beside the player, whether a step there is safe.
std::vector<Mark> riskMarks(const Field& field, const PerAction& safety);

} // namespace wilds::dinos
