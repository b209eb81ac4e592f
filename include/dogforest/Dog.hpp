#pragma once

#include "dogforest/rules.hpp"

#include <string>

class Dog {
    friend class Board; // the board reads the dog's strength and moves it about

public:
    /// A dog called fluffy.
    Dog();
    Dog(std::string n);

    /// Adds `amt` and prints the dog. At 0 or less the dog dies, and the result is false.
    bool changeStrength(int amt);
    void die();
    void won();
    void printDog();
    /// Full strength, at 0,0. The name stays.
    void reset();

private:
    std::string name;
    int strength = wilds::dogforest::startingStrength;
    int x = 0; ///< the row
    int y = 0; ///< the column
};
