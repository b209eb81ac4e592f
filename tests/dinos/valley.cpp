// What Wilds promises beyond the assignment. The assignment's own rules are in grade/valley.

#include "dinos/dinos.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

void addMany(Valley& valley, Position at, int count) {
    for (int i = 0; i < count; ++i) {
        REQUIRE(valley.addDinosaur(at.row, at.col));
    }
}

/// What display writes after clearing the screen.
std::string shown(Desk& desk, const Valley& valley, const std::string& message) {
    clearScreen();
    const std::string clearing = desk.take();
    valley.display(message);
    const std::string text = desk.take();
    REQUIRE(text.starts_with(clearing));
    return text.substr(clearing.size());
}

void shootUntilHit(Player& player, int dir) {
    for (int tries = 0; !player.shoot(dir); ++tries) {
        REQUIRE(tries < 100);
    }
}

} // namespace

TEST_CASE("A valley refuses what is off the grid, and changes nothing") {
    Valley valley(2, 3);
    for (const Position off : {Position{0, 1}, {1, 0}, {3, 1}, {1, 4}, {-9, 999999}}) {
        CHECK_FALSE(valley.addDinosaur(off.row, off.col));
        CHECK_FALSE(valley.addPlayer(off.row, off.col));
        CHECK_FALSE(valley.destroyDinosaur(off.row, off.col));
        CHECK(valley.numDinosaursAt(off.row, off.col) == 0);
    }
    CHECK(valley.dinosaurCount() == 0);
    CHECK(valley.player() == nullptr);
}

TEST_CASE("A destroyed dinosaur makes room for another in a full valley") {
    Valley valley(2, 2);
    addMany(valley, {1, 1}, MAXDINOSAURS);
    REQUIRE_FALSE(valley.addDinosaur(1, 1));
    valley.destroyDinosaur(1, 1);
    CHECK(valley.addDinosaur(2, 2));
    CHECK(valley.dinosaurCount() == MAXDINOSAURS);
}

TEST_CASE("A valley displays its squares and status lines") {
    Desk desk;
    Valley valley(2, 4);
    CHECK(shown(desk, valley, "") ==
          "....\n....\n\n\nThere are 0 dinosaurs remaining.\nThere is no player.\n");
    valley.addPlayer(2, 4);
    addMany(valley, {1, 1}, 1);
    addMany(valley, {1, 2}, 2);
    addMany(valley, {1, 3}, 8);
    addMany(valley, {1, 4}, 9);
    addMany(valley, {2, 1}, 10);
    CHECK(shown(desk, valley, "Hi") == "D289\n9..@\n\n\nHi\nThere are 30 dinosaurs remaining.\n");
    valley.addDinosaur(2, 4);
    valley.player()->stand();
    valley.player()->setDead();
    CHECK(shown(desk, valley, "") == "D289\n9..*\n\n\nThere are 31 dinosaurs remaining.\n"
                                     "The player has lasted 1 steps.\nThe player is dead.\n");
}

TEST_CASE("An invalid direction adds to the age, and neither moves nor rolls") {
    Desk desk;
    Valley valley(2, 2);
    Player player(&valley, 1, 1);
    valley.addDinosaur(1, 1);
    const auto dice = desk.session.dice().state();
    for (const int dir : {-1, NUMDIRS}) {
        player.move(dir);
        CHECK_FALSE(player.shoot(dir));
    }
    CHECK(desk.session.dice().state() == dice);
    CHECK(Position{player.row(), player.col()} == Position{1, 1});
    CHECK(player.age() == 4);
}

TEST_CASE("A dinosaur on the player's own square is the nearest, and has not caught him yet") {
    Desk desk;
    Valley valley(1, 3);
    valley.addPlayer(1, 2);
    addMany(valley, {1, 3}, 1);
    addMany(valley, {1, 2}, 1);
    CHECK_FALSE(valley.player()->isDead());
    shootUntilHit(*valley.player(), RIGHT);
    CHECK(valley.numDinosaursAt(1, 2) == 0);
    CHECK(valley.numDinosaursAt(1, 3) == 1);
}

TEST_CASE("A shot hits on a roll of 1 in 3, and rolls even with nothing in line") {
    Desk desk("", 9);
    Dice twin(9);
    Valley valley(1, 2);
    Player player(&valley, 1, 1);
    for (int shot = 0; shot < 3000; ++shot) {
        valley.addDinosaur(1, 2);
        const bool hit = player.shoot(RIGHT);
        REQUIRE(hit == (twin.roll(1, 3) == 1));
        player.shoot(LEFT);
        twin.roll(1, 3);
    }
}

TEST_CASE("moveDinosaurs is false with no player, and with one who has died") {
    Desk desk;
    Valley cell(1, 1);
    cell.addDinosaur(1, 1);
    CHECK_FALSE(cell.moveDinosaurs());
    cell.addPlayer(1, 1);
    CHECK_FALSE(cell.moveDinosaurs());
    cell.destroyDinosaur(1, 1);
    CHECK_FALSE(cell.moveDinosaurs());
    CHECK(cell.player()->isDead());
}

TEST_CASE("Dinosaurs move without a player") {
    Desk desk;
    Valley valley(3, 3);
    addMany(valley, {2, 2}, 5);
    CHECK_FALSE(valley.moveDinosaurs());
    CHECK(valley.numDinosaursAt(2, 2) == 0);
}

TEST_CASE("Random calls keep a valley consistent") {
    for (Seed seed = 0; seed < 100; ++seed) {
        Desk desk("", seed);
        Valley valley(randInt(1, 6), randInt(1, 6));
        valley.addPlayer(1, 1);
        Player& player = *valley.player();
        int expected = 0;
        for (int call = 0; call < 100; ++call) {
            expected += valley.addDinosaur(randInt(0, 7), randInt(0, 7)) ? 1 : 0;
            expected -= valley.destroyDinosaur(randInt(0, 7), randInt(0, 7)) ? 1 : 0;
            expected -= player.shoot(randInt(-1, 4)) ? 1 : 0;
            player.move(randInt(-1, 4));
            const bool wasDead = player.isDead();
            const bool alive = valley.moveDinosaurs();
            int counted = 0;
            dinos::boundsOf(valley).forEach(
                [&](Position at) { counted += valley.numDinosaursAt(at.row, at.col); });
            REQUIRE(counted == expected);
            REQUIRE(valley.dinosaurCount() == expected);
            REQUIRE(alive == (!wasDead && valley.numDinosaursAt(player.row(), player.col()) == 0));
        }
    }
}
