#pragma once

// Getting hold of a Board. Its constructor plays a whole game, so it runs in a thread of its own,
// which is left waiting for good at one of its questions.

#include "forest/classes.hpp"

#include <optional>

namespace grading {

/// Each ends the trial if the class lacks one of the assignment's fields.
void requireDogFields();
void requireBoardFields();

/// The same level and seed give the same deal.
struct Deal {
    char level;
    unsigned seed;
    bool debug;
};

/// A game that the solution has dealt, which waits for its first move. `stale` is on its ground
/// beforehand, as the last round's board would be. Nothing if it never deals one.
std::optional<Board> dealGame(Deal deal, std::optional<char> stale = std::nullopt);

/// How many it asks before the last change to its board. Some deal one before they ask the level.
std::size_t questionsBeforeGame();

/// Makes one move through playGame, and says whether the round then went on.
Returned typeMove(const Board& board, char letter);

/// It leaves a border that has been drawn, which may be drawn only once.
void fillGround(const Board& board, char symbol);

/// The characters of the text, each once, the commonest first.
std::string byFrequency(const std::string& text);
std::string withoutDigits(std::string text);
std::string joined(const std::vector<std::string>& rows);

} // namespace grading
