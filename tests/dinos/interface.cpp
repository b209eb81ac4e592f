// The frozen interface, as a grading program checks it.

#include "dinos/dinos.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

#include <iostream>
#include <type_traits>

static_assert(MAXROWS == 20 && MAXCOLS == 40 && MAXDINOSAURS == 170);
static_assert(UP == 0 && DOWN == 1 && LEFT == 2 && RIGHT == 3 && NUMDIRS == 4);
static_assert(!std::is_copy_constructible_v<Valley> && !std::is_copy_assignable_v<Valley>);
static_assert(!std::is_move_constructible_v<Valley> && !std::is_move_assignable_v<Valley>);
static_assert(!std::is_copy_constructible_v<Game> && !std::is_copy_assignable_v<Game>);

static_assert(std::is_same_v<decltype(&Dinosaur::row), int (Dinosaur::*)() const>);
static_assert(std::is_same_v<decltype(&Dinosaur::col), int (Dinosaur::*)() const>);
static_assert(std::is_same_v<decltype(&Dinosaur::move), void (Dinosaur::*)()>);
static_assert(std::is_same_v<decltype(&Player::row), int (Player::*)() const>);
static_assert(std::is_same_v<decltype(&Player::col), int (Player::*)() const>);
static_assert(std::is_same_v<decltype(&Player::age), int (Player::*)() const>);
static_assert(std::is_same_v<decltype(&Player::isDead), bool (Player::*)() const>);
static_assert(std::is_same_v<decltype(&Player::stand), void (Player::*)()>);
static_assert(std::is_same_v<decltype(&Player::move), void (Player::*)(int)>);
static_assert(std::is_same_v<decltype(&Player::shoot), bool (Player::*)(int)>);
static_assert(std::is_same_v<decltype(&Player::setDead), void (Player::*)()>);
static_assert(std::is_same_v<decltype(&Valley::rows), int (Valley::*)() const>);
static_assert(std::is_same_v<decltype(&Valley::cols), int (Valley::*)() const>);
static_assert(std::is_same_v<decltype(&Valley::player), Player* (Valley::*)() const>);
static_assert(std::is_same_v<decltype(&Valley::dinosaurCount), int (Valley::*)() const>);
static_assert(std::is_same_v<decltype(&Valley::numDinosaursAt), int (Valley::*)(int, int) const>);
static_assert(std::is_same_v<decltype(&Valley::display), void (Valley::*)(std::string) const>);
static_assert(std::is_same_v<decltype(&Valley::addDinosaur), bool (Valley::*)(int, int)>);
static_assert(std::is_same_v<decltype(&Valley::addPlayer), bool (Valley::*)(int, int)>);
static_assert(std::is_same_v<decltype(&Valley::destroyDinosaur), bool (Valley::*)(int, int)>);
static_assert(std::is_same_v<decltype(&Valley::moveDinosaurs), bool (Valley::*)()>);
static_assert(std::is_same_v<decltype(&Game::play), void (Game::*)()>);

TEST_CASE("decodeDirection knows four lower-case letters") {
    CHECK(decodeDirection('u') == UP);
    CHECK(decodeDirection('d') == DOWN);
    CHECK(decodeDirection('l') == LEFT);
    CHECK(decodeDirection('r') == RIGHT);
    for (const char other : {'U', 's', '\0', '\xFF'}) {
        CHECK(decodeDirection(other) == -1);
    }
}

TEST_CASE("Without a session, a game uses whatever buffers cin and cout have") {
    std::istringstream in("q\n");
    std::ostringstream out;
    auto* const oldIn = std::cin.rdbuf(in.rdbuf());
    auto* const oldOut = std::cout.rdbuf(out.rdbuf());
    Game(1, 2, 1).play();
    std::cin.rdbuf(oldIn);
    std::cout.rdbuf(oldOut);
    CHECK(out.str().ends_with("\n\n\nThere are 1 dinosaurs remaining.\n"
                              "Move (u/d/l/r/su/sd/sl/sr/q or nothing): "));
}
