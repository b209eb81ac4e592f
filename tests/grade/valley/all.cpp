// The valley's rules, which are compiled as one file and run in this order.

// clang-format off
#include "valley/Picture.cpp"
#include "valley/rules.cpp"
#include "valley/lifetimes.cpp"
#include "valley/screens.cpp"
#include "valley/games.cpp"
