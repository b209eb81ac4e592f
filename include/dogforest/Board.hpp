#pragma once

#include "core/utilities.hpp"
#include "dogforest/Dog.hpp"
#include "dogforest/Setup.hpp"
#include "dogforest/Sight.hpp"

// The assignment's header includes <cstring> and <iostream>, and students' programs rely on that.
#include <cstring>
#include <iostream>
#include <string>

/// The forest and the dog in it. Every constructor calls InitAll, so constructing a Board plays
/// the game.
class Board {
public:
    /// `diff` is the level: 'e', 'm' or 'h'. Any other letter means 'e'. If `d` is true, the traps
    /// are shown.
    Board(char diff, std::string name, bool d);
    Board(char diff, bool d);
    Board(bool d);
    /// This constructor takes options that the assignment does not have, such as a fair forest.
    Board(const wilds::dogforest::Setup& setup, std::string name);

    /// Plays rounds until the player stops. The board still holds a forest when this returns.
    void InitAll();
    /// Makes a new forest with walls and an exit, and puts the dog at the start with full strength.
    void boardConfig();
    /// Puts food on random empty squares. The level decides how much.
    void addFood();
    /// Puts traps on random empty squares. The level decides how many.
    void addTraps();
    void printBoard();
    /// Plays one round in the current forest.
    void playGame();
    /// Tries one move: 'u', 'd', 'l' or 'r'. Returns false if the round is over, or if the
    /// player has quit.
    bool moveDog(char c);

private:
    using Square = wilds::dogforest::Square;

    enum class Round : std::uint8_t { playing, quit, won, lost };

    void deal();
    void addWalls();
    void addWall(Square wall, int line);
    void scatter(Square item, int count);
    void meetWall(wilds::Position wall);
    void enter(wilds::Position to);
    void changeDogsStrength(int amount);
    void placeDog(wilds::Position at);

    wilds::Position dogPosition() const { return {m_dog.x, m_dog.y}; }
    bool isOver() const { return m_round == Round::won || m_round == Round::lost; }
    /// Returns the forest as the player sees it, without the hidden traps.
    wilds::dogforest::Sight sight() const;

    wilds::dogforest::Setup m_setup;
    Dog m_dog; ///< not a pointer, because the dog lives exactly as long as the board
    wilds::dogforest::Forest m_forest;
    wilds::dogforest::News m_news; ///< what happened in the last move
    int m_moves = 0;
    Round m_round = Round::playing;
};
