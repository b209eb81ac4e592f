#pragma once

#include "core/Session.hpp"

/// A uniform random int from min to max, both included. Reversed ends are swapped.
/// srand does not seed it. The environment variable WILDS_SEED does.
inline int randInt(int min, int max) {
    return wilds::Session::current().dice().roll(min, max);
}

/// Clears the screen, or writes one newline where TERM is unset or "dumb".
void clearScreen();

namespace wilds {

/// a + b, except that it stops at the largest or the smallest int. A plain + would overflow there.
int safeSum(int a, int b);

/// False while a bot plays or the full screen draws the game. Nobody reads the games' text then.
bool isTextWanted();

/// Whether that text goes to a terminal, and not to a file or another program.
bool isTextOnTerminal();

/// What the games use in place of `cout <<`. It writes to cout unless a session says otherwise.
void showText(std::string_view text);

} // namespace wilds
