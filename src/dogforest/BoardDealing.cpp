// How a Board deals a forest.

#include "dogforest/Board.hpp"
#include "dogforest/fairness.hpp"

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

} // namespace

void Board::deal() {
    // A player who asks for a fair forest is dealt new ones until one has a sure way out. About
    // half of the hard forests have, so we only run out of tries if the rules are made far harder.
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
    m_round = Round::playing;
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
