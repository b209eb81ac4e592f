#pragma once

#include "core/utilities.hpp"

inline constexpr int MAXROWS = 20;
inline constexpr int MAXCOLS = 40;
inline constexpr int MAXDINOSAURS = 170;

inline constexpr int UP = 0;
inline constexpr int DOWN = 1;
inline constexpr int LEFT = 2;
inline constexpr int RIGHT = 3;
inline constexpr int NUMDIRS = 4;

/// 'u', 'd', 'l' and 'r' give UP, DOWN, LEFT and RIGHT. Anything else gives -1.
int decodeDirection(char dir);
