#pragma once

// What is certain about the next two turns, whatever the dinosaurs do.

#include "core/Dice.hpp"
#include "dinos/Field.hpp"

#include <vector>

namespace wilds::dinos {

/// A dinosaur that is further from a square cannot corner a player who steps there.
inline constexpr int corneringRange = 3;

/// Those that have no risk this turn.
std::vector<Action> safeActions(const Field& field);

/// How things will stand after a safe step, and the dinosaurs' reply to it.
struct Prospect {
    double cornered;              ///< the exact chance that every move will have a risk
    std::optional<Action> escape; ///< a move that will be safe after every reply
};

Prospect prospectAfter(Field field, Action step);

/// One reply to the action. A shot misses.
Field afterReply(const Field& field, Action action, Dice& dice);

} // namespace wilds::dinos
