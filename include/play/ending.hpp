#pragma once

// What a player is told and offered when a game ends.

#include "play/Display.hpp"
#include "play/Match.hpp"

namespace wilds {

enum class NextStep : std::uint8_t { review, undo, sameDeal, newGame, leave };

/// Shows the result beside the last board until the player chooses.
NextStep showCard(const Display& display, Scene lastBoard, Match& match);

/// For a daily game that has ended.
std::string lineToShare(Analysis& analysis, Look look);

/// Leaves the match, and says how to come back to it.
Parting partingFor(Match& match, const Request& request);

} // namespace wilds
