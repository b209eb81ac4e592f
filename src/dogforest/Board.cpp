// The methods of Board that play the game. The others are in BoardDealing.cpp and
// BoardPrinting.cpp.

#include "dogforest/Board.hpp"

#include "dogforest/dialogue.hpp"

using namespace wilds;
using namespace wilds::dogforest;

namespace {

/// Returns the strength that a meal gives or a trap takes.
int randomAmount() {
    return randInt(leastAmount, mostAmount);
}

} // namespace

Board::Board(char diff, std::string name, bool d) : m_dog(name) {
    m_setup.level = levelOf(diff);
    m_setup.debug = d;
    InitAll();
}

// These two are delegating constructors. Each adds a default value and calls the one above it.
Board::Board(char diff, bool d) : Board(diff, std::string(defaultName), d) {}

Board::Board(bool d) : Board('e', d) {}

Board::Board(const Setup& setup, std::string name) : m_setup(setup), m_dog(name) {
    InitAll();
}

void Board::InitAll() {
    bool askLevel = m_setup.levelQuestion == LevelQuestion::everyRound;
    while (true) {
        if (askLevel) {
            const std::optional<Level> level = askForLevel(m_setup.level);
            if (!level) {
                deal(); // the player quit, but the caller may still use the board
                break;
            }
            m_setup.level = *level;
        }
        deal();
        announceRound(m_setup, m_dog.name);
        clearScreen();
        printBoard();
        playGame();
        if (m_round == Round::quit || !askToPlayAgain()) {
            break;
        }
        askLevel = m_setup.levelQuestion != LevelQuestion::never;
    }
    sayGoodbye();
}

void Board::playGame() {
    while (!isOver()) {
        const std::optional<Direction> way = askForMove(ForestView(sight(), m_dog.name));
        if (way) {
            moveDog(letterOf(*way));
        } else {
            m_round = Round::quit;
        }
        if (m_round == Round::quit) {
            return;
        }
        printBoard();
    }
    Sight revealed = sight();
    revealed.forest = m_forest; // the round is over, so we show the traps
    revealed.hiddenTraps = 0;
    announceResult(ForestView(revealed, m_dog.name), m_round == Round::won);
}

bool Board::moveDog(char c) {
    if (isOver()) {
        return false;
    }
    const std::optional<Direction> way = directionOf(c);
    if (!way) {
        return true; // a bad letter changes nothing
    }
    m_round = Round::playing; // the caller may continue a round after the player quit
    const Position to = beside(dogPosition(), *way);
    if (!forestBounds.contains(to)) {
        m_news = {News::Kind::edge};
    } else if (!isWall(m_forest.squares[to])) {
        enter(to);
    } else if (!canKnockDown(m_dog.strength)) {
        m_news = {News::Kind::tooWeak}; // like the edge, this costs nothing
    } else {
        meetWall(to);
    }
    if (m_round != Round::quit) {
        m_moves = safeSum(m_moves, 1);
    }
    return m_round == Round::playing;
}

void Board::meetWall(Position wall) {
    Sight atWall = sight();
    atWall.wall = wall;
    const std::optional<AtWall> choice = askAboutWall(ForestView(atWall, m_dog.name));
    if (!choice) {
        m_round = Round::quit;
    } else if (*choice == AtWall::knockDown) {
        enter(wall);
    } else {
        m_news = {News::Kind::hesitated, -hesitationCost};
        changeDogsStrength(-hesitationCost);
    }
}

/// A meal, a trap or a wall replaces the cost of the step. For example, a wall costs 6 and not 8.
void Board::enter(Position to) {
    const Square square = m_forest.squares[to];
    const int change = changeOnEntering(square, randomAmount);
    m_news = News::ofEntering(square, change);
    placeDog(to);
    if (square == Square::exit) {
        m_dog.won();
        m_round = Round::won;
    } else {
        changeDogsStrength(change);
    }
}

void Board::changeDogsStrength(int amount) {
    const bool lives = m_dog.changeStrength(amount);
    if (!lives) {
        m_round = Round::lost;
    }
}

void Board::placeDog(Position at) {
    m_dog.x = at.row;
    m_dog.y = at.col;
    m_forest.tread(at); // this removes any food, trap or wall from the square
}

Sight Board::sight() const {
    Sight seen{m_forest, m_setup.level, dogPosition(), m_dog.strength, m_moves, m_news};
    if (!m_setup.debug) {
        for (const Position trap : squaresOf(m_forest, Square::trap)) {
            seen.forest.squares[trap] = Square::open;
            ++seen.hiddenTraps;
        }
    }
    return seen;
}
