#pragma once

// What the assignment leaves to the student. The surveys learn it from the solution's own games.

#include "trial/trial.hpp"

#include <array>

namespace grading {

/// A square is as the board is printed, counted from the array's first row and column.
inline constexpr Square nowhere{-99, -99};

inline constexpr std::array levels{'e', 'm', 'h'};

/// Where moveDog keeps the dog's place. In the turned ones, x is the column.
enum class Tracker { dogFields, dogFieldsTurned, startFields, startFieldsTurned, array };

/// The symbol of a dog or an exit that printBoard draws, and the array does not hold.
inline constexpr char onlyDrawn = '\2';

struct Style {
    char open;
    char food;
    char trap; ///< as it is kept when debug is off
    char dog;
    char exit;
    std::string walls;

    bool columnComesFirst; ///< in board[][]
    /// The corners of the ground that can be played on. Any more of the array is its border.
    Square first;
    Square last;

    Tracker tracker;
    bool redraws; ///< printBoard changes the array
    int strength; ///< of a healthy dog

    bool isPlayable(Square at) const {
        return at.row >= first.row && at.row <= last.row && at.col >= first.col &&
               at.col <= last.col;
    }
    bool isWall(char symbol) const { return contains(walls, {symbol}); }
};

/// What the surveys before this trial have learned, and the assignment's own choices for the rest.
const Style& style();

enum class Answer { yes, no };

/// The ways to say it. The assignment's own comes first.
const std::vector<std::string>& wordsFor(Answer answer);
/// Answers any question with those words, one after another, from the one at `first`.
void answerWith(Answer answer, int first);
/// It starts with the word that this solution understands.
void answerWith(Answer answer);
/// What had been printed when the first answer since then was read, if one was.
std::optional<std::string> questionAsked();

} // namespace grading
