#pragma once

#include "play/Display.hpp"
#include "play/Match.hpp"

namespace wilds {

/// Shows the request's bot at play. The display has a console open for the game.
Parting watchBot(const Request& request, Display& display);

/// Shows a game from its first turn to its last.
Parting watchAgain(const PlayedGame& game, Console& console);

} // namespace wilds
