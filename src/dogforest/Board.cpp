#include "dogforest/Board.hpp"

#include "dogforest/dialogue.hpp"
#include "dogforest/fairness.hpp"

#include <limits>
#include <stdexcept>
#include <vector>

using namespace wilds;
using namespace wilds::dogforest;

namespace {

/// A place in a list of that size, each as likely as any other.
std::size_t randomPlace(std::size_t size) {
    const int last = static_cast<int>(size) - 1;
    return static_cast<std::size_t>(randInt(0, last));
}

/// Removes a random item from a list that is not empty, and returns it. Dealing from a list like
/// this, as from a pack of cards, never gives the same item twice.
template <typename Item>
Item takeAny(std::vector<Item>& items) {
    const std::size_t place = randomPlace(items.size());
    const Item item = items[place];
    items[place] = items.back();
    items.pop_back();
    return item;
}

/// The numbers of the rows or columns from `first` on, `gap` apart.
std::vector<int> linesFrom(int first, int gap) {
    std::vector<int> lines;
    for (int line = first; line < forestSize; line += gap) {
        lines.push_back(line);
    }
    return lines;
}

/// What a meal gives or a trap takes.
int randomAmount() {
    return randInt(leastAmount, mostAmount);
}

} // namespace

Board::Board(char diff, std::string name, bool d)
    : Board(Setup{.level = levelOf(diff), .name = std::move(name), .debug = d}) {}

Board::Board(char diff, bool d) : Board(Setup{.level = levelOf(diff), .debug = d}) {}

Board::Board(bool d) : Board(Setup{.debug = d}) {}

Board::Board(const Setup& setup) : m_setup(setup), m_dog(setup.name) {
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
        clearScreen();
        printBoard();
        playGame();
        if (!isOver()) {
            break; // the player quit in the middle of the round
        }
        if (!askToPlayAgain()) {
            break;
        }
        askLevel = m_setup.levelQuestion != LevelQuestion::never;
    }
    sayGoodbye();
}

void Board::deal() {
    // Every other forest is fair, or more. The limit matters only if the rules' numbers are
    // changed.
    const int mostTries = 10000;
    for (int tries = 0; tries < mostTries; ++tries) {
        boardConfig();
        addFood();
        addTraps();
        if (!m_setup.fair || sureRoute(m_forest)) {
            return;
        }
    }
    throw std::runtime_error("no fair forest can be found with these rules");
}

void Board::boardConfig() {
    m_forest = Forest();
    m_forest.squares.fill(Square::open);
    addWalls();

    // The dog and the exit come after the walls, so each replaces any wall on its square.
    const int last = forestSize - 1;
    m_forest.start = {randInt(0, last), 0};
    m_forest.exit = {randInt(0, last), last};
    m_forest.squares[m_forest.exit] = Square::exit;
    m_dog.reset();
    placeDog(m_forest.start);

    m_news = News();
    m_moves = 0;
}

void Board::addWalls() {
    // A wall takes an odd row or an odd column that no other wall has.
    std::vector<int> freeRows = linesFrom(1, 2);
    std::vector<int> freeCols = linesFrom(1, 2);
    for (int wall = 0; wall < wallCount; ++wall) {
        const bool horizontal = randInt(0, 1) == 0;
        // With more walls than odd rows, one direction may run out. The wall then takes the other.
        if (freeCols.empty() || (horizontal && !freeRows.empty())) {
            addWall(Square::horizontalWall, takeAny(freeRows));
        } else {
            addWall(Square::verticalWall, takeAny(freeCols));
        }
    }
}

/// A wall is not solid: it fills random squares of its line, and the others are gaps.
void Board::addWall(Square wall, int line) {
    std::vector<int> places = linesFrom(0, 1);
    for (int built = 0; built < recipeOf(m_setup.level).wallLength; ++built) {
        const int place = takeAny(places);
        if (wall == Square::horizontalWall) {
            m_forest.squares[{line, place}] = wall;
        } else {
            m_forest.squares[{place, line}] = wall;
        }
    }
}

void Board::addFood() {
    scatter(Square::food, recipeOf(m_setup.level).food);
}

void Board::addTraps() {
    scatter(Square::trap, recipeOf(m_setup.level).traps);
}

void Board::scatter(Square item, int count) {
    std::vector<Position> empty = squaresOf(m_forest, Square::open);
    std::erase(empty, dogPosition());
    for (int placed = 0; placed < count && !empty.empty(); ++placed) {
        const Position square = takeAny(empty);
        m_forest.squares[square] = item;
    }
}

void Board::printBoard() {
    if (!isTextWanted()) {
        return;
    }
    std::string border;
    for (int i = 0; i <= forestSize; ++i) {
        border += " _";
    }
    const Sight seen = sight();
    std::string text = border + '\n';
    for (int row = 0; row < forestSize; ++row) {
        if (row == m_forest.start.row) {
            text += "->";
        } else {
            text += "| ";
        }
        for (int col = 0; col < forestSize; ++col) {
            text += seen.symbolAt({row, col});
            text += ' ';
        }
        if (row == m_forest.exit.row) {
            text += "->\n";
        } else {
            text += "|\n";
        }
    }
    text += border + '\n';
    // The news goes under the board. Above it, it would scroll off a screen of 24 rows.
    if (m_news.kind != News::Kind::none) {
        text += m_news.sentence(m_dog.name) + '\n';
    }
    m_dog.printDog();
    showText(text);
}

void Board::playGame() {
    announceRound(m_setup);
    while (!isOver()) {
        const std::optional<Direction> way = askForMove(ForestView(sight(), m_dog.name));
        if (!way) {
            return; // the player quit
        }
        // On a terminal, the board stays in view for as long as the question about a wall.
        const bool clearLater = isTextOnTerminal() && canBreach(beside(dogPosition(), *way));
        if (!clearLater) {
            clearScreen();
        }
        if (tryStep(*way) == Turn::quit) {
            return;
        }
        if (clearLater) {
            clearScreen();
        }
        printBoard();
    }
    Sight revealed = sight();
    revealed.forest = m_forest; // the traps are no secret any more
    revealed.hiddenTraps = 0;
    announceResult(ForestView(revealed, m_dog.name));
}

bool Board::moveDog(char c) {
    if (isOver()) {
        return false;
    }
    const std::optional<Direction> way = directionOf(c);
    if (!way) {
        return true; // a bad letter changes nothing
    }
    if (tryStep(*way) == Turn::quit) {
        return false;
    }
    return !isOver();
}

Board::Turn Board::tryStep(Direction way) {
    const Position to = beside(dogPosition(), way);
    if (!forestBounds.contains(to)) {
        m_news = {News::Kind::edge};
    } else if (!isWall(m_forest.squares[to])) {
        enter(to);
    } else if (!canBreach(to)) {
        m_news = {News::Kind::tooWeak}; // like the edge, this costs nothing
    } else {
        Sight atWall = sight();
        atWall.wall = to;
        const std::optional<AtWall> choice = askAboutWall(ForestView(atWall, m_dog.name));
        if (!choice) {
            return Turn::quit;
        }
        if (*choice == AtWall::knockDown) {
            enter(to);
        } else {
            m_news = {News::Kind::hesitated, -hesitationCost};
            m_dog.changeStrength(-hesitationCost);
        }
    }
    // An int must never overflow, however long the round goes on.
    if (m_moves < std::numeric_limits<int>::max()) {
        ++m_moves;
    }
    return Turn::taken;
}

/// The costs do not add up: a meal, a trap or a wall replaces the cost of the step.
void Board::enter(Position to) {
    const Square square = m_forest.squares[to];
    const int change = changeOnEntering(square, randomAmount);
    m_news = News::ofEntering(square, change);
    placeDog(to);
    if (square == Square::exit) {
        m_dog.won();
    } else {
        m_dog.changeStrength(change);
    }
}

void Board::placeDog(Position at) {
    m_dog.x = at.row;
    m_dog.y = at.col;
    m_forest.tread(at); // the food, the trap or the wall that was here is gone for good
}

bool Board::canBreach(Position at) const {
    return forestBounds.contains(at) && isWall(m_forest.squares[at]) &&
           canKnockDown(m_dog.strength);
}

bool Board::isOver() const {
    return m_dog.strength <= 0 || dogPosition() == m_forest.exit;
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
