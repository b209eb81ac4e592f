#pragma once

// What the surveys have learned of a solution. Each survey is a process of its own, so these pass
// from one to the next through a file.

#include "forest/Style.hpp"

#include <optional>

namespace grading {

/// In the order in which they are learned. Until then, each is the assignment's own choice.
struct Facts {
    // How it lays out its board, from surveys.cpp.
    std::size_t questions = 0;              ///< that come before the game, at least
    std::array<int, levels.size()> deals{}; ///< how many of each level its InitAll gets through
    bool configures = false;                ///< boardConfig makes a board
    std::optional<char> food;
    bool trapsNeedDebug = false;
    std::optional<char> trap;
    std::optional<char> open;
    int strength = 50;
    bool prints = false; ///< printBoard returns, and has printed something
    bool columnComesFirst = false;
    Square first{0, 0};
    Square last{19, 19};
    std::optional<char> dog;
    std::optional<char> exit;
    bool dealsFood = false;
    bool dealsTraps = false;
    std::array<char, 5> walls{}; ///< their symbols, and then a NUL

    // How it moves its dog, from habits.cpp.
    bool redraws = false;
    std::optional<Tracker> tracker; ///< nothing if the dog is never seen to move
    bool takesOtherKeys = false;
    bool movesUnseen = false;
    int yes = 0; ///< which of the words for it is understood
    int no = 0;

    std::optional<bool> isFollowed; ///< by playing.cpp, or nothing if its games broke off

    // What its Dog does, from dog.cpp.
    bool livesAtZero = false;
    bool noticesWon = false; ///< the grader can tell when won is called

    bool dealsWalls() const { return walls[0] != '\0'; }
};

Facts facts();

/// They are kept at once, since the survey may crash at its next step.
void keep(const Facts& known);

template <typename Fact, typename Value>
void learn(Fact Facts::*fact, const Value& value) {
    Facts known = facts();
    known.*fact = value;
    keep(known);
}

} // namespace grading
