#pragma once

// What a player is told and offered when a game ends.

#include "play/Display.hpp"
#include "play/Match.hpp"

namespace wilds {

/// What the player wants after a result.
struct Sequel {
    enum class Kind : std::uint8_t { leave, undo, sameDeal, newGame, branch };

    Kind kind = Kind::leave;
    std::size_t answers = 0; ///< that a branch keeps
};

/// Shows the result on the full screen until the player chooses.
Sequel showCard(Display& display, const Match& match);

/// The deal that follows `game`. `sequel` is the same deal or a new game.
Deal dealAfter(const PlayedGame& game, Sequel sequel);

/// What there is to say on the way out.
Parting partingFor(Match& match, const Request& request, Look look, std::string farewell);

} // namespace wilds
