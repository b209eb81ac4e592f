#pragma once

#include "play/Match.hpp"

namespace wilds {

/// Shows one game that the request's bot plays, and closes the console.
void watchBot(const Request& request, Console& console, const Deal& deal);

/// Shows a game from its first turn, and closes the console.
void watchAgain(const PlayedGame& game, Console& console);

} // namespace wilds
