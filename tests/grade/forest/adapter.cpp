// Joins classes.hpp to a solution. It comes after each of the solution's files, with a macro for
// each class that the file defines. The compiler is told to ignore `private`.

#include "forest/classes.hpp"
#include "trial/calls.hpp"

#include <iterator>
#include <new>

// A field that is not there reads as 0, and is never set. No rule runs if one is missing.
#define GRADING_GET(Result, Class, ...)                                                            \
    GRADING_IF(true, Result, static_cast<::Class*>(object), Result(), __VA_ARGS__)
#define GRADING_SET(Class, ...) GRADING_GET(void, Class, __VA_ARGS__)

#define GRADING_MISSING_FIELD(Class, field, ...)                                                   \
    std::string(GRADING_COMPILES(Class, __VA_ARGS__) ? "" : " " #field)

#define GRADING_ANSWER(Class, function, arguments)                                                 \
    (GRADING_COMPILES(Class, !it->function arguments)                                              \
         ? (truthOf(GRADING_CALL(bool, Class, function, arguments)) ? Returned::yes                \
                                                                    : Returned::no)                \
         : (GRADING_CALL(void, Class, function, arguments), Returned::nothing))

namespace grading {

#ifdef GRADING_DOG
#define GRADING_NEW_DOG(name, otherwise, arguments)                                                \
    GRADING_IF(!isListed(GRADING_UNDEFINED, name), void*, static_cast<::Dog*>(nullptr), otherwise, \
               new Pointee<decltype(it)> arguments)

std::string Dog::missingFields() {
    return GRADING_MISSING_FIELD(Dog, name, it->name = std::string(it->name)) +
           GRADING_MISSING_FIELD(Dog, strength, it->strength = 1) +
           GRADING_MISSING_FIELD(Dog, x, it->x = 1) + GRADING_MISSING_FIELD(Dog, y, it->y = 1);
}

Dog Dog::named(const std::string& name) {
    enter("Dog(string)");
    return {GRADING_NEW_DOG("Dog::Dog", (cannotCall("Dog(string)", Absence::undefined), nullptr),
                            (name))};
}

Dog Dog::unnamed() {
    enter("Dog()");
    return {GRADING_NEW_DOG("Dog::Dog()", (cannotCall("Dog()", Absence::undefined), nullptr), )};
}

Dog Dog::any() {
    enter("Dog()");
    return {GRADING_NEW_DOG("Dog::Dog()", named("fido").object, )};
}

std::string Dog::name() const {
    return GRADING_GET(std::string, Dog, it->name);
}

void Dog::setName(const std::string& name) const {
    GRADING_SET(Dog, it->name = name);
}

int Dog::get(Field field) const {
    if (field == Field::strength) {
        return GRADING_GET(int, Dog, it->strength);
    }
    return field == Field::x ? GRADING_GET(int, Dog, it->x) : GRADING_GET(int, Dog, it->y);
}

void Dog::set(Field field, int value) const {
    if (field == Field::strength) {
        GRADING_SET(Dog, it->strength = value);
    } else if (field == Field::x) {
        GRADING_SET(Dog, it->x = value);
    } else {
        GRADING_SET(Dog, it->y = value);
    }
}

Returned Dog::changeStrength(int amount) const {
    return GRADING_ANSWER(Dog, changeStrength, (amount));
}
void Dog::die() const {
    GRADING_CALL(void, Dog, die, ());
}
void Dog::printDog() const {
    GRADING_CALL(void, Dog, printDog, ());
}
void Dog::won() const {
    GRADING_CALL(void, Dog, won, ());
}
void Dog::reset() const {
    GRADING_CALL(void, Dog, reset, ());
}
#endif

#ifdef GRADING_BOARD
#define GRADING_CONSTRUCT(otherwise, ...)                                                          \
    GRADING_IF(true, void, static_cast<::Board*>(object), otherwise,                               \
               new (it) Pointee<decltype(it)>(__VA_ARGS__))

using Cells = std::vector<std::string>;

/// This compiles only for an array of arrays of char, or the like.
template <typename Grid>
auto cellsOf(const Grid& grid) -> decltype(char{*std::begin(*std::begin(grid))}, Cells()) {
    Cells cells;
    for (const auto& row : grid) {
        cells.emplace_back(std::begin(row), std::end(row));
    }
    return cells;
}

std::string Board::missingFields() {
    return GRADING_MISSING_FIELD(Board, board, cellsOf(it->board)) +
           GRADING_MISSING_FIELD(Board, startx, it->startx = 1) +
           GRADING_MISSING_FIELD(Board, starty, it->starty = 1) +
           GRADING_MISSING_FIELD(Board, endx, it->endx = 1) +
           GRADING_MISSING_FIELD(Board, endy, it->endy = 1) +
           GRADING_MISSING_FIELD(Board, level, it->level = 'e') +
           GRADING_MISSING_FIELD(Board, debug, it->debug = true) +
           GRADING_MISSING_FIELD(Board, mydog, it->mydog.x);
}

std::size_t Board::bytes() {
    return sizeof(::Board);
}

void Board::construct(char level, bool debug) const {
    const std::string name = "fido";
    const auto none = [] { cannotCall("Board's constructor", Absence::otherParameters); };
    const auto fromDebug = [&] { GRADING_CONSTRUCT(none(), debug); };
    const auto fromLevel = [&] { GRADING_CONSTRUCT(fromDebug(), level, debug); };
    enter("Board's constructor");
    GRADING_CONSTRUCT(fromLevel(), level, name, debug);
}

void Board::initAll() const {
    enter("Board::InitAll");
    GRADING_SET(Board, it->InitAll());
}

int Board::get(Field field) const {
    switch (field) {
    case Field::startx:
        return GRADING_GET(int, Board, it->startx);
    case Field::starty:
        return GRADING_GET(int, Board, it->starty);
    case Field::endx:
        return GRADING_GET(int, Board, it->endx);
    case Field::endy:
        return GRADING_GET(int, Board, it->endy);
    default:
        return 0; // the rest are only ever set
    }
}

void Board::set(Field field, int value) const {
    switch (field) {
    case Field::startx:
        return GRADING_SET(Board, it->startx = value);
    case Field::starty:
        return GRADING_SET(Board, it->starty = value);
    case Field::endx:
        return GRADING_SET(Board, it->endx = value);
    case Field::endy:
        return GRADING_SET(Board, it->endy = value);
    case Field::level:
        return GRADING_SET(Board, it->level = static_cast<char>(value));
    case Field::debug:
        return GRADING_SET(Board, it->debug = value != 0);
    }
}

Cells Board::cells() const {
    return GRADING_GET(Cells, Board, cellsOf(it->board));
}

void Board::setCell(int first, int second, char symbol) const {
    GRADING_SET(Board, it->board[first][second] = symbol);
}

Dog Board::dog() const {
    using Address = void*;
    return {GRADING_GET(Address, Board, &it->mydog)};
}

void Board::boardConfig() const {
    GRADING_CALL(void, Board, boardConfig, ());
}
void Board::printBoard() const {
    GRADING_CALL(void, Board, printBoard, ());
}
void Board::playGame() const {
    GRADING_CALL(void, Board, playGame, ());
}
void Board::addFood() const {
    GRADING_CALL(void, Board, addFood, ());
}
void Board::addTraps() const {
    GRADING_CALL(void, Board, addTraps, ());
}
Returned Board::moveDog(char letter) const {
    return GRADING_ANSWER(Board, moveDog, (letter));
}
#endif

} // namespace grading
