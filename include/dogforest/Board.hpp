#pragma once

#include "core/utilities.hpp"
#include "dogforest/Dog.hpp"
#include "dogforest/Setup.hpp"
#include "dogforest/Sight.hpp"

// The assignment's header included the first two, and programs written for it rely on that.
#include <cstring>
#include <iostream>
#include <string>

/// The forest and the dog in it. Every constructor calls InitAll, so building one plays the game.
class Board {
public:
    /// `diff` is 'e', 'm' or 'h'; anything else means 'e'. `d` shows the traps.
    Board(char diff, std::string name, bool d);
    Board(char diff, bool d);
    Board(bool d);
    /// For the options that the assignment does not have, such as a fair forest.
    Board(const wilds::dogforest::Setup& setup, std::string name);

    /// Plays rounds until the player has had enough. Afterwards there is always a dealt forest.
    void InitAll();
    /// Starts a forest: walls, the exit and a rested dog.
    void boardConfig();
    /// Adds the level's food, as far as there is room.
    void addFood();
    /// Adds the level's traps, as far as there is room.
    void addTraps();
    void printBoard();
    /// Plays the round that is dealt.
    void playGame();
    /// Tries one move: 'u', 'd', 'l' or 'r'. False once the round is over or the player has quit.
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
    /// The forest as the player sees it, without its hidden traps.
    wilds::dogforest::Sight sight() const;

    wilds::dogforest::Setup m_setup;
    Dog m_dog; ///< held by value: a board has a dog, and the dog lives as long as the board
    wilds::dogforest::Forest m_forest;
    wilds::dogforest::News m_news; ///< what the last move brought
    int m_moves = 0;
    Round m_round = Round::playing;
};
