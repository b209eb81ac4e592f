// The methods of Board that make a random forest.

#include "dogforest/Board.hpp"
#include "dogforest/fairness.hpp"

#include <stdexcept>
#include <vector>

using namespace wilds;
using namespace wilds::dogforest;

namespace {

/// Returns a random index from 0 to size - 1.
std::size_t randomPlace(std::size_t size) {
    const int last = static_cast<int>(size) - 1;
    return static_cast<std::size_t>(randInt(0, last));
}

/// Removes a random item from the list and returns it, so no item is chosen twice. The list must
/// not be empty.
template <typename Item>
Item takeAny(std::vector<Item>& items) {
    const std::size_t place = randomPlace(items.size());
    const Item item = items[place];
    items[place] = items.back();
    items.pop_back();
    return item;
}

/// Returns numbers of rows or columns. For example, linesFrom(1, 2) gives 1, 3, 5 and so on.
std::vector<int> linesFrom(int first, int gap) {
    std::vector<int> lines;
    for (int line = first; line < forestSize; line += gap) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace

void Board::deal() {
    // If the player wants a fair forest, we deal again until we get one. About half of the hard
    // forests are fair, so we run out of tries only if somebody makes the rules much harder.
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

    // We place the dog and the exit after the walls, so each replaces any wall on its square.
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
    // Each wall gets its own odd row or odd column.
    std::vector<int> freeRows = linesFrom(1, 2);
    std::vector<int> freeCols = linesFrom(1, 2);
    for (int wall = 0; wall < wallCount; ++wall) {
        const bool horizontal = randInt(0, 1) == 0;
        // If no row is free, the wall gets a column. If no column is free, it gets a row.
        if (freeCols.empty() || (horizontal && !freeRows.empty())) {
            addWall(Square::horizontalWall, takeAny(freeRows));
        } else {
            addWall(Square::verticalWall, takeAny(freeCols));
        }
    }
}

/// A wall fills random squares of its row or column. The other squares are gaps.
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
