#pragma once

// A correct forest that keeps its border in the array. The dog starts just inside it, and the
// border is made of the same symbols as the walls.

#include <iostream>
#include <string>
#include <utility>

class Dog {
    friend class Board;
    std::string name = "Pepper";
    int strength = 60;
    int x = 0;
    int y = 0;

public:
    Dog() = default;
    Dog(std::string n) : name(std::move(n)) {}

    bool changeStrength(int amt) {
        strength += amt;
        printDog();
        if (strength <= 0) {
            die();
        }
        return strength > 0;
    }
    void die() { std::cout << "The forest keeps " << name << ".\n"; }
    void printDog() { std::cout << name << " has " << strength << " left.\n"; }
    void won() { std::cout << name << " is out.\n"; }
    void reset() { *this = Dog(name); }
};
