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

/// Returns UP, DOWN, LEFT or RIGHT for 'u', 'd', 'l' or 'r'. Returns -1 for any other character.
int decodeDirection(char dir);
