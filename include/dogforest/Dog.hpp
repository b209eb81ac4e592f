#pragma once

#include "dogforest/rules.hpp"

#include <string>

/// The puppy. It has a name, a strength and a position.
class Dog {
    friend class Board; // so that the board can read the strength and move the dog

public:
    /// Makes a dog that is called fluffy.
    Dog();
    Dog(std::string n);

    /// Adds `amt` to the strength and prints the dog. If the strength is then 0 or less, it calls
    /// die() and returns false.
    bool changeStrength(int amt);
    // Each of these three only prints a message.
    void die();
    void won();
    void printDog();
    /// Gives the dog its starting strength and puts it at row 0, column 0. The name stays.
    void reset();

private:
    std::string name;
    int strength = wilds::dogforest::startingStrength;
    int x = 0; ///< the row
    int y = 0; ///< the column
};
