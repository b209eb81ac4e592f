// The forest's surveys and rules, which are compiled as one file. The surveys run first, in this
// order, and each may use the facts of those before it.

// clang-format off
#include "forest/Facts.cpp"
#include "forest/Style.cpp"
#include "forest/starting.cpp"
#include "forest/Forest.cpp"
#include "forest/Screen.cpp"
#include "forest/walks.cpp"
#include "forest/surveys.cpp"
#include "forest/habits.cpp"
#include "forest/playing.cpp"
#include "forest/dog.cpp"
#include "forest/dealing.cpp"
#include "forest/printing.cpp"
#include "forest/moving.cpp"
