#pragma once

// A lesson is a puzzle with a line of teaching before it. It is never recorded.

#include "play/Display.hpp"
#include "recording/playback.hpp"

namespace wilds {

/// The game so far, which stops at the lesson's position.
PlayedGame gameOf(const Lesson& lesson, const GameEntry& game);

/// Goes through the game's lessons. False if the player leaves before the end.
bool teach(const Display& display, const GameEntry& game);

} // namespace wilds
