// The frozen interface, as a grading program checks it.

#include "dinos/dinos.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

#include <iostream>
#include <type_traits>

namespace {

template <typename Signature>
constexpr bool is(Signature member) {
    return member != nullptr;
}

static_assert(MAXROWS == 20 && MAXCOLS == 40 && MAXDINOSAURS == 170);
static_assert(UP == 0 && DOWN == 1 && LEFT == 2 && RIGHT == 3 && NUMDIRS == 4);
static_assert(!std::is_copy_constructible_v<Valley> && !std::is_copy_assignable_v<Valley>);
static_assert(!std::is_move_constructible_v<Valley> && !std::is_move_assignable_v<Valley>);
static_assert(!std::is_copy_constructible_v<Game> && !std::is_copy_assignable_v<Game>);

} // namespace

TEST_CASE("The dinosaur classes keep their signatures") {
    CHECK(is<int (Dinosaur::*)() const>(&Dinosaur::row));
    CHECK(is<int (Dinosaur::*)() const>(&Dinosaur::col));
    CHECK(is<void (Dinosaur::*)()>(&Dinosaur::move));
    CHECK(is<int (Player::*)() const>(&Player::row));
    CHECK(is<int (Player::*)() const>(&Player::col));
    CHECK(is<int (Player::*)() const>(&Player::age));
    CHECK(is<bool (Player::*)() const>(&Player::isDead));
    CHECK(is<void (Player::*)()>(&Player::stand));
    CHECK(is<void (Player::*)(int)>(&Player::move));
    CHECK(is<bool (Player::*)(int)>(&Player::shoot));
    CHECK(is<void (Player::*)()>(&Player::setDead));
    CHECK(is<int (Valley::*)() const>(&Valley::rows));
    CHECK(is<int (Valley::*)() const>(&Valley::cols));
    CHECK(is<Player* (Valley::*)() const>(&Valley::player));
    CHECK(is<int (Valley::*)() const>(&Valley::dinosaurCount));
    CHECK(is<int (Valley::*)(int, int) const>(&Valley::numDinosaursAt));
    CHECK(is<void (Valley::*)(std::string) const>(&Valley::display));
    CHECK(is<bool (Valley::*)(int, int)>(&Valley::addDinosaur));
    CHECK(is<bool (Valley::*)(int, int)>(&Valley::addPlayer));
    CHECK(is<bool (Valley::*)(int, int)>(&Valley::destroyDinosaur));
    CHECK(is<bool (Valley::*)()>(&Valley::moveDinosaurs));
    CHECK(is<void (Game::*)()>(&Game::play));
}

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
