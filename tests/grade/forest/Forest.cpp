#include "forest/Forest.hpp"

#include "trial/calls.hpp"

#include <algorithm>
#include <cstdlib>

namespace grading {
namespace {

using Field = Board::Field;

int answers = 0;

char symbolFor(const std::string& fact, char usual) {
    return static_cast<char>(recall(fact, usual));
}

/// An end may be set from the first, so before any answer it takes a filled square to tell.
bool isDealt(const Board& board, bool answered) {
    const bool hasEnd = board.get(Field::endx) != 0 || board.get(Field::endy) != 0;
    return hasEnd && (answered || board.cell(0, 0) != 0);
}

} // namespace

void answerWith(const std::vector<std::string>& words, std::size_t first) {
    answers = 0;
    typeFrom([&words, first] {
        if (answers == 30) {
            fail("It asks again and again, and takes neither yes nor no for an answer.");
        }
        return words[(first + static_cast<std::size_t>(answers++)) % words.size()];
    });
}

int answersGiven() {
    return answers;
}

void requireDogFields() {
    if (!Dog::hasFields()) {
        needsLook("Dog does not have the assignment's fields: name, strength, x and y.");
    }
}

std::string byFrequency(const std::string& text) {
    std::string kinds = text;
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    std::stable_sort(kinds.begin(), kinds.end(), [&](char a, char b) {
        return std::count(text.begin(), text.end(), a) > std::count(text.begin(), text.end(), b);
    });
    return kinds;
}

void Forest::with(const std::function<void(Forest&)>& use) {
    if (recall("unusual", 0) != 0) {
        needsLook(
            "The board is not laid out as in the assignment, from the left side to the right.");
    }
    at(recall("deals", 0) != 0 ? Moment::firstMove : Moment::firstQuestion, use);
}

void Forest::at(Moment moment, const std::function<void(Forest&)>& use) {
    requireDogFields();
    if (!Board::hasFields()) {
        needsLook("Board does not have the assignment's fields, or they have other types.");
    }
    // Zeros are the kindest guess at what a field holds if it is never set.
    const Board board{std::calloc(1, Board::bytes())};
    const auto takeOver = [&] {
        answerWith(noWords);
        printed();
        Forest forest(board);
        use(forest);
        pass();
    };
    // Some solutions ask for more than the level, such as the dog's name.
    const std::vector<std::string> replies{"e", "e", "e", "y", "1", "e", "y", "1"};
    std::size_t asked = 0;
    typeFrom([&] {
        if (moment == Moment::firstQuestion || isDealt(board, asked > 0)) {
            takeOver();
        }
        if (asked == replies.size()) {
            needsLook("Board's constructor never deals a board.");
        }
        return replies[asked++];
    });
    board.construct();
    if (moment == Moment::firstMove && !isDealt(board, asked > 0)) {
        needsLook("Board's constructor never deals a board.");
    }
    takeOver();
    pass();
}

Forest::Forest(Board made)
    : board(made), size(made.get(Field::size)), open(symbolFor("open", '+')),
      dog(symbolFor("dog", 'D')), exit(symbolFor("exit", 'E')), food(symbolFor("food", 'F')),
      trap(symbolFor("trap", 'T')), walls{symbolFor("wall1", 0), symbolFor("wall2", 0)},
      m_tracker(static_cast<Tracker>(recall("tracker", 0))),
      m_xIsColumn(recall("xIsColumn", 0) != 0),
      m_columnComesFirst(recall("columnComesFirst", 0) != 0) {
    walls.erase(std::remove(walls.begin(), walls.end(), '\0'), walls.end());
    if (size < 10 || size > 100) {
        needsLook("Board's size is " + std::to_string(size) + ", where the assignment has 20.");
    }
}

char Forest::get(Square at) const {
    return m_columnComesFirst ? board.cell(at.col, at.row) : board.cell(at.row, at.col);
}

void Forest::put(Square at, char symbol) const {
    board.setCell(m_columnComesFirst ? at.col : at.row, m_columnComesFirst ? at.row : at.col,
                  symbol);
}

void Forest::fill(char symbol) const {
    for (int place = 0; place < size * size; ++place) {
        put({place / size, place % size}, symbol);
    }
}

std::string Forest::squares() const {
    std::string text;
    for (int place = 0; place < size * size; ++place) {
        text += get({place / size, place % size});
    }
    return text;
}

Square Forest::start() const {
    return squareOf(board.get(Field::startx), board.get(Field::starty));
}

Square Forest::end() const {
    return squareOf(board.get(Field::endx), board.get(Field::endy));
}

Square Forest::dogAt() const {
    if (m_tracker == Tracker::startFields) {
        return start();
    }
    if (m_tracker == Tracker::array) {
        const auto place = static_cast<int>(squares().find(dog));
        return {place / size, place % size};
    }
    return squareOf(board.dog().get(Dog::Field::x), board.dog().get(Dog::Field::y));
}

void Forest::setStart(Square at) const {
    board.set(Field::startx, m_xIsColumn ? at.col : at.row);
    board.set(Field::starty, m_xIsColumn ? at.row : at.col);
}

void Forest::placeDog(Square at) const {
    if (m_tracker == Tracker::startFields) {
        setStart(at);
    }
    board.dog().set(Dog::Field::x, m_xIsColumn ? at.col : at.row);
    board.dog().set(Dog::Field::y, m_xIsColumn ? at.row : at.col);
}

void Forest::prepare(char level, int startRow, int endRow) const {
    board.set(Field::level, level);
    board.set(Field::debug, 0);
    setStart({startRow, 0});
    board.set(Field::endx, m_xIsColumn ? size - 1 : endRow);
    board.set(Field::endy, m_xIsColumn ? endRow : size - 1);
    placeDog({startRow, 0});
}

void Forest::clear(Square dogSquare, int strength, int endRow) const {
    prepare('e', dogSquare.col == 0 ? dogSquare.row : 2, endRow);
    fill(open);
    put(end(), exit);
    put(dogSquare, dog);
    placeDog(dogSquare);
    board.dog().set(Dog::Field::strength, strength);
}

} // namespace grading
