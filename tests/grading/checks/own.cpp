// Puts Wilds' own classes in the place of a solution.

#include "dinos/dinos.hpp"

static void playClassic() {
    Game(15, 18, 100).play();
}

#define GRADING_MAIN playClassic
#define GRADING_DINOSAUR
#define GRADING_PLAYER
#define GRADING_VALLEY
#define GRADING_GAME
#include "valley/adapter.cpp"
