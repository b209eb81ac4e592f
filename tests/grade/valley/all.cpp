// The valley's rules, which are compiled as one file and run in this order.

// clang-format off
#include "valley/Scene.cpp"
#include "valley/Picture.cpp"
#include "valley/player.cpp"
#include "valley/herd.cpp"
#include "valley/lifetimes.cpp"
#include "valley/screens.cpp"
#include "valley/games.cpp"
