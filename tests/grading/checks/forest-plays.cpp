// Prints all that a mutant of samples/cases shows in seeded games, and what its dog does by itself.

#include <cstdlib>
#include <iostream>
#include <random>
#include <sstream>
#include <string>

#define main solutionMain
#include "forest.cpp"
#undef main

int main() {
    std::mt19937 dice;
    for (unsigned game = 0; game < 600; ++game) {
        // Each game leans one way, so that some reach each edge and some the exit.
        const std::vector<std::string> words{"u", "d",   "l",   "r",
                                             "r", "yes", "yes", {"udlr"[game % 4]}};
        std::string lines{"emh"[game % 3]};
        for (int line = 0; line < 150; ++line) {
            lines += '\n' + words[dice() % words.size()];
        }
        const std::istringstream typed(lines);
        cin.rdbuf(typed.rdbuf());
        srand(game);
        const Board board('m', game / 12 % 2 == 0);
    }
    for (int amount = -FULL_STRENGTH - 2; amount < 3; ++amount) {
        for (Dog dog : {Dog(), Dog("Rex")}) {
            cout << dog.x << dog.y << dog.changeStrength(amount);
            dog.x = dog.y = 5;
            dog.reset();
            cout << dog.x << dog.y << dog.strength;
        }
    }
}
