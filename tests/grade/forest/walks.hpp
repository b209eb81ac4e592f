#pragma once

// Walking the dog through the solution's own games, by its own moveDog. The grader sets nothing but
// the dog's strength before each move.

#include "forest/Forest.hpp"

namespace grading {

enum class Ground { open, food, trap, wall, exit, other };

/// One call of moveDog, and what came of it.
struct Step {
    Move move;
    Square from;
    Square to;     ///< where the dog was afterwards
    Ground ground; ///< of the square that it was sent to
    char met;      ///< that square's symbol before the move
    char there;    ///< and after it
    char behind;   ///< the symbol at `from` after the move
    int before;    ///< the strength
    int after;
    Answer answer;
    std::optional<std::string> question; ///< what was printed before an answer was read
    Returned returned;
    bool wasTyped;
    bool hasWon;         ///< won was called
    std::string account; ///< of the game before this move
    Board board;
    std::array<Position, 2> positions; ///< before and after

    bool arrived() const { return to == move.from(from); }
    bool brokeWall() const { return arrived() || there != met; }
    bool ended() const { return returned == Returned::no; }
    /// Whether the dog has died or won. If moveDog ends the round for neither, that fails a rule of
    /// its own, and the dog walks on so that no other fault stays hidden.
    bool isOver() const;
    bool endedRightly() const { return ended() && isOver(); }
    /// What was done, the `outcome`, and what the solution prints of it.
    std::string story(const std::string& outcome) const;
    [[noreturn]] void reject(const std::string& outcome) const;
};

/// How the dog comes to a square.
struct Manner {
    int strength = style().strength;
    Answer answer = Answer::yes;
    std::optional<int> word = std::nullopt; ///< which way of saying it, if not the usual one
    bool isTyped = false;                   ///< the move goes through playGame
};

Step takeStep(Forest& forest, const Move& move, const Manner& manner = {});

/// Plays until the dog has been sent onto that kind of ground `each` times in each direction, or
/// it seems that it cannot be. These are all the steps, with those that led there.
std::vector<Step> walkTo(Ground goal, int each, const Manner& manner = {});

/// Those of them that went for the goal. It ends the trial if there are none.
std::vector<Step> stepsOnto(Ground goal, int each, const Manner& manner = {});

/// The steps onto the exit that did not end the round. The assignment can also be read as ending it
/// on the next step to the right.
std::vector<Step> missedExits(const std::vector<Step>& steps);

} // namespace grading
