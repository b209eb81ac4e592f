#pragma once

// What a player is told and offered when a game ends.

#include "play/Context.hpp"
#include "play/Match.hpp"

namespace wilds {

enum class NextStep : std::uint8_t { review, undo, sameDeal, newGame, leave };

/// Shows the result beside the last board until the player chooses.
NextStep showCard(const Context& context, Scene lastBoard, Match& match);

/// Leaves the match, and says how to come back to it.
Parting partingFor(Match& match, const Request& request);

} // namespace wilds
