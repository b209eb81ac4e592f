#pragma once

// The solution's two classes, as the rules see them. The rules are compiled once for a whole class
// of students, and only adapter.cpp is compiled with each solution.

#include <string>
#include <vector>

namespace grading {

/// What a function that should return a bool did return.
enum class Returned { no, yes, nothing };

struct Dog {
    enum class Field { strength, x, y };

    /// Those of the assignment's fields that it lacks, each after a space.
    static std::string missingFields();
    static Dog named(const std::string& name);
    static Dog unnamed();
    /// By whichever constructor there is.
    static Dog any();

    std::string name() const;
    void setName(const std::string& name) const;
    int get(Field field) const;
    void set(Field field, int value) const;

    Returned changeStrength(int amount) const;
    void die() const;
    void printDog() const;
    void won() const;
    void reset() const;

    void* object;
};

struct Board {
    enum class Field { startx, starty, endx, endy, level, debug };

    static std::string missingFields();
    static std::size_t bytes();
    /// Makes it in the memory that `object` points to. The constructor plays a game from cin.
    void construct(char level, bool debug) const;
    /// Does nothing if there is no such method.
    void initAll() const;

    int get(Field field) const;
    void set(Field field, int value) const;
    /// The whole array, by its first index.
    std::vector<std::string> cells() const;
    void setCell(int first, int second, char symbol) const;
    Dog dog() const;

    void boardConfig() const;
    void printBoard() const;
    void playGame() const;
    void addFood() const;
    void addTraps() const;
    Returned moveDog(char letter) const;

    void* object;
};

} // namespace grading
