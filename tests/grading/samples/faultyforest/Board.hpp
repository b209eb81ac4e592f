#pragma once

#include "Dog.hpp"

class Board {
    int size = 20;
    char board[20][20]; // NOLINT(modernize-avoid-c-arrays)
    int wallStrength = 6;
    int startx;
    int starty;
    int endx;
    int endy;
    char level;
    Dog mydog;
    bool debug;

    int hardness() const { return level == 'h' ? 2 : level == 'm' ? 1 : 0; }
    void scatter(char symbol, int count);
    bool enter(int x, int y, int change);

public:
    Board(char diff, const std::string& name, bool d);
    void InitAll();
    void boardConfig();
    void printBoard();
    void addFood();
    void addTraps();
    void playGame();
    bool moveDog(char c);
};
