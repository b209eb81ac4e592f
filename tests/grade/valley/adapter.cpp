// Joins classes.hpp to a solution. It comes after each of the solution's files, with a macro for
// each class that the file defines.

#include "trial/calls.hpp"
#include "valley/classes.hpp"

#define GRADING_NEW(Class, ...)                                                                    \
    (enter(#Class), passing(__VA_ARGS__),                                                          \
     GRADING_IF(GRADING_DEFINED(Class, Class), void*, static_cast<::Class*>(nullptr),              \
                (cannotCall(#Class "::" #Class, Absence::undefined), nullptr),                     \
                new Pointee<decltype(it)>(__VA_ARGS__)))

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are parts of a type
#define GRADING_DECLARES(Class, Result, function, parameters)                                      \
    GRADING_COMPILES(Class,                                                                        \
                     static_cast<Result(::Class::*) parameters>(&Pointee<decltype(it)>::function))
// NOLINTEND(bugprone-macro-parentheses)

#define GRADING_REQUIRE(Class, Result, function, parameters)                                       \
    if (!GRADING_DECLARES(Class, Result, function, parameters)) {                                  \
        return #Result " " #Class "::" #function #parameters;                                      \
    }

#ifdef GRADING_GAME
/// The compiler takes this only if the solution has no decodeDirection of its own.
void decodeDirection(...);
#endif

namespace grading {

#ifdef GRADING_PLAYER
Player Player::make(void* valley, int row, int col) {
    return {GRADING_NEW(Player, static_cast<::Valley*>(valley), row, col)};
}
int Player::row() const {
    return GRADING_CALL(int, Player, row, ());
}
int Player::col() const {
    return GRADING_CALL(int, Player, col, ());
}
int Player::age() const {
    return GRADING_CALL(int, Player, age, ());
}
bool Player::isDead() const {
    return truthOf(GRADING_CALL(bool, Player, isDead, ()));
}
void Player::stand() const {
    return GRADING_CALL(void, Player, stand, ());
}
void Player::move(int dir) const {
    return GRADING_CALL(void, Player, move, (dir));
}
bool Player::shoot(int dir) const {
    return truthOf(GRADING_CALL(bool, Player, shoot, (dir)));
}
void Player::setDead() const {
    return GRADING_CALL(void, Player, setDead, ());
}

Changed Player::changed() {
    GRADING_REQUIRE(Player, int, row, () const);
    GRADING_REQUIRE(Player, int, col, () const);
    GRADING_REQUIRE(Player, int, age, () const);
    GRADING_REQUIRE(Player, bool, isDead, () const);
    GRADING_REQUIRE(Player, void, stand, ());
    GRADING_REQUIRE(Player, void, move, (int));
    GRADING_REQUIRE(Player, bool, shoot, (int));
    GRADING_REQUIRE(Player, void, setDead, ());
    return nullptr;
}
#endif

#ifdef GRADING_DINOSAUR
Dinosaur Dinosaur::make(void* valley, int row, int col) {
    return {GRADING_NEW(Dinosaur, static_cast<::Valley*>(valley), row, col)};
}
int Dinosaur::row() const {
    return GRADING_CALL(int, Dinosaur, row, ());
}
int Dinosaur::col() const {
    return GRADING_CALL(int, Dinosaur, col, ());
}
void Dinosaur::move() const {
    return GRADING_CALL(void, Dinosaur, move, ());
}

Changed Dinosaur::changed() {
    GRADING_REQUIRE(Dinosaur, int, row, () const);
    GRADING_REQUIRE(Dinosaur, int, col, () const);
    GRADING_REQUIRE(Dinosaur, void, move, ());
    return nullptr;
}
#endif

#ifdef GRADING_VALLEY
Valley Valley::make(int rows, int cols) {
    return {GRADING_NEW(Valley, rows, cols)};
}
int Valley::rows() const {
    return GRADING_CALL(int, Valley, rows, ());
}
int Valley::cols() const {
    return GRADING_CALL(int, Valley, cols, ());
}
int Valley::dinosaurCount() const {
    return GRADING_CALL(int, Valley, dinosaurCount, ());
}
int Valley::numDinosaursAt(int row, int col) const {
    return GRADING_CALL(int, Valley, numDinosaursAt, (row, col));
}
void Valley::display(const std::string& message) const {
    return GRADING_CALL(void, Valley, display, (message));
}
bool Valley::addDinosaur(int row, int col) const {
    return truthOf(GRADING_CALL(bool, Valley, addDinosaur, (row, col)));
}
bool Valley::addPlayer(int row, int col) const {
    return truthOf(GRADING_CALL(bool, Valley, addPlayer, (row, col)));
}
bool Valley::destroyDinosaur(int row, int col) const {
    return truthOf(GRADING_CALL(bool, Valley, destroyDinosaur, (row, col)));
}
bool Valley::moveDinosaurs() const {
    return truthOf(GRADING_CALL(bool, Valley, moveDinosaurs, ()));
}
Player Valley::player() const {
    using Address = void*;
    return {GRADING_CALL(Address, Valley, player, ())};
}
void Valley::destroy() const {
    enter("Valley::~Valley");
    delete static_cast<::Valley*>(object);
}

Changed Valley::changed() {
    GRADING_REQUIRE(Valley, int, rows, () const);
    GRADING_REQUIRE(Valley, int, cols, () const);
    GRADING_REQUIRE(Valley, ::Player*, player, () const);
    GRADING_REQUIRE(Valley, int, dinosaurCount, () const);
    GRADING_REQUIRE(Valley, int, numDinosaursAt, (int, int) const);
    GRADING_REQUIRE(Valley, bool, addDinosaur, (int, int));
    GRADING_REQUIRE(Valley, bool, addPlayer, (int, int));
    GRADING_REQUIRE(Valley, bool, destroyDinosaur, (int, int));
    GRADING_REQUIRE(Valley, bool, moveDinosaurs, ());
    // No caller can tell this from the one that was given.
    if (!GRADING_DECLARES(Valley, void, display, (const std::string&) const)) {
        GRADING_REQUIRE(Valley, void, display, (std::string) const);
    }
    return nullptr;
}
#endif

#ifdef GRADING_GAME
Game Game::make(int rows, int cols, int dinosaurs) {
    return {GRADING_NEW(Game, rows, cols, dinosaurs)};
}
void Game::play() const {
    return GRADING_CALL(void, Game, play, ());
}
void Game::destroy() const {
    enter("Game::~Game");
    delete static_cast<::Game*>(object);
}
int Game::decode(char letter, int otherwise) {
    enter("decodeDirection");
    passing(letter);
    return GRADING_IF(true, int, &letter, otherwise, ::decodeDirection(*it));
}

Changed Game::changed() {
    GRADING_REQUIRE(Game, void, play, ());
    return nullptr;
}
#endif

#ifdef GRADING_MAIN
template <typename Result>
void start(Result (*solution)()) {
    solution();
}

template <typename Result, typename Word>
void start(Result (*solution)(int, Word*)) {
    std::string name = "dinos";
    std::vector<std::remove_const_t<Word>> words{&name[0],
                                                 nullptr}; // NOLINT: data() is const in C++14
    solution(1, words.data());
}

void runMain() {
    enter("main");
    start(GRADING_MAIN);
}
#endif

} // namespace grading
