#pragma once

#include <iostream>
#include <string>
#include <utility>

const int FULL_STRENGTH = 50;

class Dog {
    friend class Board;
    std::string name;
    int strength;
    int x;
    int y;

public:
    Dog();
    Dog(std::string n);
    bool changeStrength(int amt);
    void die();
    void printDog();
    void won();
    void reset();
};
