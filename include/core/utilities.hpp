#pragma once

#include "core/Session.hpp"

/// A uniform random int from min to max, both included. Reversed ends are swapped.
inline int randInt(int min, int max) {
    return wilds::Session::current().dice().roll(min, max);
}

/// Clears the screen, or writes one newline where TERM is unset or "dumb".
void clearScreen();
