#pragma once

// A correct forest that takes every freedom. x runs across, the dog and the exit are only drawn,
// the symbols and the numbers are its own, all of Dog is private, and it asks for a name.

#include <cstdio>
#include <string>
#include <utility>

class Dog {
    friend class Board;

    explicit Dog(std::string n) : name(std::move(n)) {}
    Dog() : Dog("Biscuit") {}

    bool changeStrength(int amt) {
        strength = strength + amt > 0 ? strength + amt : 0;
        printDog();
        if (strength == 0) {
            die();
        }
        return strength > 0;
    }
    void die() const { std::printf("Poor %s.\n", name.c_str()); }
    void printDog() const { std::printf("[%s: %d]\n", name.c_str(), strength); }
    void won() const { std::printf("%s is safe.\n", name.c_str()); }
    void reset() { *this = Dog(name); }

    std::string name;
    int strength = 80;
    int x = 0;
    int y = 0;
};
