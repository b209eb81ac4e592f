#include "forest/Forest.hpp"

#include "forest/Facts.hpp"

#include <algorithm>

namespace grading {
namespace {

using Field = Board::Field;

std::vector<std::string> turned(const std::vector<std::string>& cells) {
    std::vector<std::string> rows(cells.at(0).size());
    for (const std::string& column : cells) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row] += column.at(row);
        }
    }
    return rows;
}

std::vector<Deal> surveyedDeals() {
    const auto counts = facts().deals;
    std::vector<Deal> deals;
    for (int number = 0; number < dealsOfALevel; ++number) {
        for (std::size_t level = 0; level < levels.size(); ++level) {
            if (number < counts.at(level)) {
                deals.push_back(dealAt(level, number));
            }
        }
    }
    return deals;
}

} // namespace

Deal dealAt(std::size_t level, int number) {
    static const bool debug = facts().trapsNeedDebug;
    return {levels.at(level), static_cast<unsigned>(level * 1000) + static_cast<unsigned>(number),
            debug};
}

const std::vector<Deal>& ownDeals() {
    static const std::vector<Deal> deals = surveyedDeals();
    return deals;
}

void reject(const std::string& story) {
    setScene("");
    fail(story);
}

Forest::Forest(Board game, Deal deal) : board(game), m_deal(deal) {
    refresh();
}

Forest Forest::dealt(bool debug) {
    static std::size_t count = 0;
    if (ownDeals().empty()) {
        requireBoardFields();
        needsLook("The grader could not get Board's constructor as far as the first move. See "
                  "whether the game starts.");
    }
    Deal deal = ownDeals()[count++ % ownDeals().size()];
    deal.debug = deal.debug || debug;
    const std::optional<Board> game = dealGame(deal);
    if (!game) {
        needsLook("Board's constructor does not always deal a board.");
    }
    return Forest(*game, deal);
}

Forest Forest::configured() {
    Forest forest = dealt();
    if (facts().configures) {
        forest.call(&Board::boardConfig);
    }
    return forest;
}

void Forest::refresh() {
    const std::vector<Square> before =
        style().tracker == Tracker::array ? find(style().dog) : std::vector<Square>();
    m_rows = style().columnComesFirst ? turned(board.cells()) : board.cells();
    if (style().tracker != Tracker::array) {
        m_dog = placeBy(style().tracker);
        return;
    }
    // If it leaves a trail of dogs, it is the new one.
    m_dog = get(m_dog) == style().dog ? m_dog : nowhere;
    for (const Square at : find(style().dog)) {
        m_dog = std::count(before.begin(), before.end(), at) == 0 ? at : m_dog;
    }
}

bool Forest::isInArray(Square at) const {
    return at.row >= 0 && at.row < static_cast<int>(m_rows.size()) && at.col >= 0 &&
           at.col < static_cast<int>(m_rows[static_cast<std::size_t>(at.row)].size());
}

char Forest::get(Square at) const {
    return isInArray(at)
               ? m_rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)]
               : '\0';
}

std::vector<Square> Forest::find(char symbol) const {
    std::vector<Square> found;
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        for (auto col = m_rows[row].find(symbol); col != std::string::npos;
             col = m_rows[row].find(symbol, col + 1)) {
            found.push_back({static_cast<int>(row), static_cast<int>(col)});
        }
    }
    return found;
}

Square Forest::placeBy(Tracker tracker) const {
    if (tracker == Tracker::array) {
        const std::vector<Square> dogs = find(style().dog);
        return dogs.empty() ? nowhere : dogs[0];
    }
    const bool byDog = tracker == Tracker::dogFields || tracker == Tracker::dogFieldsTurned;
    const int x = byDog ? board.dog().get(Dog::Field::x) : board.get(Field::startx);
    const int y = byDog ? board.dog().get(Dog::Field::y) : board.get(Field::starty);
    const bool xIsRow = tracker == Tracker::dogFields || tracker == Tracker::startFields;
    return xIsRow ? Square{x, y} : Square{y, x};
}

Square Forest::exitAt() const {
    if (const std::vector<Square> exits = find(style().exit); !exits.empty()) {
        return exits[0];
    }
    const int x = board.get(Field::endx);
    const int y = board.get(Field::endy);
    return y >= x ? Square{x, y} : Square{y, x}; // it is in the last column
}

std::string Forest::account() const {
    constexpr std::size_t longest = 80;
    const std::size_t skipped = m_moves.size() - std::min(m_moves.size(), longest);
    return std::string("This was at level '") + m_deal.level + "' with debug " +
           (m_deal.debug ? "on" : "off") +
           (m_moves.empty() ? ", before the first move"
                            : ", after the moves " + std::string(skipped > 0 ? "..." : "") +
                                  m_moves.substr(skipped)) +
           '.';
}

Position Forest::position() const {
    const Dog dog = board.dog();
    return {squares(),
            m_dog,
            {dog.get(Dog::Field::strength), dog.get(Dog::Field::x), dog.get(Dog::Field::y)},
            {board.get(Field::startx), board.get(Field::starty), board.get(Field::endx),
             board.get(Field::endy)}};
}

void Forest::goBack(const Position& position) {
    for (std::size_t field = 0; field < position.dog.size(); ++field) {
        board.dog().set(static_cast<Dog::Field>(field), position.dog.at(field));
    }
    for (std::size_t field = 0; field < position.ends.size(); ++field) {
        board.set(static_cast<Field>(field), position.ends.at(field));
    }
    std::vector<std::string> rows;
    std::size_t start = 0;
    for (const std::string& row : m_rows) {
        rows.push_back(position.squares.substr(start, row.size()));
        start += row.size();
    }
    restore(rows);
    m_dog = position.dogAt;
}

void Forest::put(Square at, char symbol) {
    if (isInArray(at)) {
        const bool isTurned = style().columnComesFirst;
        board.setCell(isTurned ? at.col : at.row, isTurned ? at.row : at.col, symbol);
        m_rows[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.col)] = symbol;
    }
}

void Forest::restore(const std::vector<std::string>& rows) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t col = 0; rows[row] != m_rows[row]; ++col) {
            put({static_cast<int>(row), static_cast<int>(col)}, rows[row].at(col));
        }
    }
}

void Forest::call(void (Board::*method)() const) {
    (board.*method)();
    refresh();
}

Returned Forest::moveDog(char letter, bool isTyped) {
    m_moves += letter;
    const Returned returned = isTyped ? typeMove(board, letter) : board.moveDog(letter);
    if (style().redraws) {
        board.printBoard();
    }
    refresh();
    return returned;
}

std::string Forest::picture() {
    printed();
    call(&Board::printBoard);
    return printed();
}

bool Forest::shows(Square at) {
    const Position before = position();
    const bool isShown = changeBy(at, get(at)).has_value();
    goBack(before);
    return isShown;
}

std::optional<Change> Forest::changeBy(Square at, char symbol) {
    put(at, style().open);
    const std::string before = picture();
    put(at, symbol);
    const std::string after = picture();
    put(at, style().open);
    if (after == before) {
        return std::nullopt;
    }
    const std::string same(
        after.begin(),
        std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first);
    return Change{{static_cast<int>(std::count(same.begin(), same.end(), '\n')),
                   static_cast<int>(same.size() - (same.rfind('\n') + 1))},
                  before[same.size()],
                  after[same.size()]};
}

} // namespace grading
