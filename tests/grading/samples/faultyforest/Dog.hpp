#pragma once

// A forest to try the grading on. It is correct unless the environment variable FAULT names some of
// the faults that are planted in it.

#include <string>

bool planted(const char* fault);

class Dog {
    friend class Board;
    std::string name;
    int strength;
    int x;
    int y;

public:
    Dog(std::string n);
    Dog();
    bool changeStrength(int amt);
    void die();
    void printDog();
    void won();
    void reset();
};
