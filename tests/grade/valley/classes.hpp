#pragma once

// The solution's four classes, as the rules see them. The rules are compiled once for a whole class
// of students, and only adapter.cpp is compiled with each solution.
//
// Nothing is deleted unless a rule asks for it, so that a faulty destructor fails only its own.

#include <string>
#include <vector>

namespace grading {

constexpr int maxRows = 20;
constexpr int maxCols = 40;
constexpr int maxDinosaurs = 170;

/// The first of a class's public functions that is not declared as it was given. Null if none.
using Changed = const char*;

struct Player {
    static Player make(void* valley, int row, int col);
    static Changed changed();

    int row() const;
    int col() const;
    int age() const;
    bool isDead() const;
    void stand() const;
    void move(int dir) const;
    bool shoot(int dir) const;
    void setDead() const;

    void* object;
};

struct Dinosaur {
    static Dinosaur make(void* valley, int row, int col);
    static Changed changed();

    int row() const;
    int col() const;
    void move() const;

    void* object;
};

struct Valley {
    static Valley make(int rows, int cols);
    static Changed changed();
    void destroy() const;

    int rows() const;
    int cols() const;
    Player player() const;
    int dinosaurCount() const;
    int numDinosaursAt(int row, int col) const;
    void display(const std::string& message) const;
    bool addDinosaur(int row, int col) const;
    bool addPlayer(int row, int col) const;
    bool destroyDinosaur(int row, int col) const;
    bool moveDinosaurs() const;

    void* object;
};

struct Game {
    static Game make(int rows, int cols, int dinosaurs);
    static Changed changed();
    void destroy() const;

    void play() const;
    /// `otherwise` if the solution does without decodeDirection, which belongs to no class.
    static int decode(char letter, int otherwise);

    void* object;
};

void runMain();

} // namespace grading
