#pragma once

#include "core/Question.hpp"
#include "core/utilities.hpp"
#include "dogforest/Dog.hpp"
#include "dogforest/Sight.hpp"

#include <string>

/// The forest and the dog in it. Every constructor calls InitAll, so building one plays the game.
class Board {
public:
    /// `diff` is 'e', 'm' or 'h'; anything else means 'e'. `d` shows the traps.
    Board(char diff, std::string name, bool d);
    Board(char diff, bool d);
    Board(bool d);
    explicit Board(const wilds::dogforest::Setup& setup);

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

    void chooseLevel();
    void deal();
    void addWalls();
    void scatter(Square item, int count);
    void meetWall(wilds::Position wall);
    void enter(wilds::Position to);
    std::optional<wilds::Answer> ask(const wilds::Question& question,
                                     std::optional<wilds::Position> wall = {});

    wilds::Position dogPosition() const { return {m_dog.x, m_dog.y}; }
    void placeDog(wilds::Position at);
    bool isOver() const;
    wilds::dogforest::Sight sight(bool showTraps) const;

    wilds::dogforest::Setup m_setup;
    Dog m_dog;
    wilds::dogforest::Forest m_forest;
    wilds::dogforest::News m_news;
    int m_moves = 0;
    bool m_quit = false;
};
