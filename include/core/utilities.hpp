#pragma once

/// A uniform random int from min to max, both included. Reversed ends are swapped.
int randInt(int min, int max);

/// Clears the screen, or writes one newline where TERM is unset or "dumb".
void clearScreen();
