// What the valley's assignment requires of its creatures and its valley, through the public
// interface alone. It must hold for any correct solution, so it assumes no order among the
// dinosaurs and no particular dice.

#include "trial/calls.hpp"
#include "valley/support.hpp"

#include <map>

namespace grading {
namespace {

template <typename Creature>
std::string squareOf(const Creature& creature) {
    return square(creature.row(), creature.col());
}

void expectAt(const Valley& valley, int row, int col, int count, const std::string& when) {
    expect("numDinosaursAt" + square(row, col) + ' ' + when, valley.numDinosaursAt(row, col),
           count);
}

void shootUntilHit(const Player& player, const Way& way) {
    for (int shots = 0; shots < 200; ++shots) {
        if (player.shoot(way.dir)) {
            return;
        }
    }
    fail(std::string("shoot(") + way.name +
         ") with a dinosaur in line\n  expected: a hit in 200 shots\n  but got:  none");
}

} // namespace

void cannotCall(const char* function, bool /*changed*/) {
    fail(std::string(function) + " is missing, or cannot be called as the assignment declares it.");
}

RULE("The public functions are declared as they were given") {
    for (const Changed function :
         {Dinosaur::changed(), Player::changed(), Valley::changed(), Game::changed()}) {
        if (function != nullptr) {
            fail(std::string("There must be a public function with just this declaration: ") +
                 function);
        }
    }
}

RULE("A new dinosaur is at the row and column that it was given") {
    const Valley valley = Valley::make(4, 9);
    expect("its square", squareOf(Dinosaur::make(valley.object, 2, 7)), square(2, 7));
}

RULE("A dinosaur takes one step, each way equally often") {
    const Valley valley = Valley::make(5, 9);
    addPlayer(valley, 1, 1); // a dinosaur may look for him as it moves
    std::map<std::string, int> ends;
    for (int i = 0; i < 8000; ++i) {
        const Dinosaur dinosaur = Dinosaur::make(valley.object, 3, 7);
        dinosaur.move();
        ++ends[squareOf(dinosaur)];
    }
    for (const Way& way : ways) {
        expectShare(std::string("moves from (3,7) that went ") + way.name,
                    ends[square(3 + way.rows, 7 + way.cols)], 8000, 0.25);
    }
    expect("how many different squares it reached", static_cast<int>(ends.size()), 4);
}

RULE("A dinosaur that picks a wall stays where it is") {
    for (const auto& size : {std::pair(3, 7), std::pair(7, 3)}) {
        const Valley valley = Valley::make(size.first, size.second);
        addPlayer(valley, 1, size.second);
        for (const auto& corner : {std::pair(1, 1), size}) {
            int stays = 0;
            for (int i = 0; i < 4000; ++i) {
                const Dinosaur dinosaur =
                    Dinosaur::make(valley.object, corner.first, corner.second);
                dinosaur.move();
                const bool inside = dinosaur.row() >= 1 && dinosaur.row() <= valley.rows() &&
                                    dinosaur.col() >= 1 && dinosaur.col() <= valley.cols();
                expect("whether " + squareOf(dinosaur) + " is in the valley", inside, true);
                stays += squareOf(dinosaur) == square(corner.first, corner.second) ? 1 : 0;
            }
            expectShare("moves that stayed in the corner " + square(corner.first, corner.second),
                        stays, 4000, 0.5);
        }
    }
}

RULE("A new player is where he was put, alive, and of age 0") {
    const Valley valley = Valley::make(4, 9);
    const Player player = Player::make(valley.object, 2, 7);
    expect("his square", squareOf(player), square(2, 7));
    expect("age()", player.age(), 0);
    expect("isDead()", player.isDead(), false);
}

RULE("setDead makes the player dead") {
    const Valley valley = Valley::make(2, 2);
    const Player player = addPlayer(valley, 1, 1);
    player.setDead();
    expect("isDead()", player.isDead(), true);
}

RULE("Standing adds 1 to the age, and moves nobody") {
    const Valley valley = Valley::make(4, 9);
    const Player player = addPlayer(valley, 2, 7);
    player.stand();
    player.stand();
    expect("age() after standing twice", player.age(), 2);
    expect("his square", squareOf(player), square(2, 7));
}

RULE("A move takes the player one step, and adds 1 to the age") {
    for (const Way& way : ways) {
        const Valley valley = Valley::make(3, 9);
        const Player player = addPlayer(valley, 2, 7);
        player.move(way.dir);
        const std::string when = std::string(" after move(") + way.name + ") from (2,7)";
        expect("his square" + when, squareOf(player), square(2 + way.rows, 7 + way.cols));
        expect("age()" + when, player.age(), 1);
    }
}

RULE("A move into a wall leaves the player where he is, and adds 1 to the age") {
    for (const auto& size : {std::pair(3, 7), std::pair(7, 3)}) {
        for (const Way& way : ways) {
            const Valley valley = Valley::make(size.first, size.second);
            const auto corner = way.rows + way.cols < 0 ? std::pair(1, 1) : size;
            const Player player = addPlayer(valley, corner.first, corner.second);
            player.move(way.dir);
            const std::string when = std::string(" after move(") + way.name + ") at the wall";
            expect("his square" + when, squareOf(player), square(corner.first, corner.second));
            expect("age()" + when, player.age(), 1);
        }
    }
}

RULE("Every shot adds 1 to the age, whether it hits or misses") {
    const Valley valley = Valley::make(2, 3);
    const Player player = addPlayer(valley, 1, 1);
    addDinosaurs(valley, 1, 3, 100);
    for (int shot = 1; shot <= 100; ++shot) {
        player.shoot(shot % 2 == 0 ? right.dir : down.dir);
        expect("age() after " + std::to_string(shot) + " shots", player.age(), shot);
    }
    expect("his square", squareOf(player), square(1, 1));
}

RULE("One shot in three hits, and only a hit removes a dinosaur") {
    int hits = 0;
    for (int round = 0; round < 60; ++round) { // so that no valley is given over MAXDINOSAURS
        const Valley valley = Valley::make(1, 4);
        const Player player = addPlayer(valley, 1, 1);
        for (int shot = 0; shot < 100; ++shot) {
            addDinosaurs(valley, 1, 3, 1 - valley.dinosaurCount());
            const bool hit = player.shoot(right.dir);
            expect(std::string("dinosaurCount() after ") +
                       (hit ? "a hit on the only one" : "a miss"),
                   valley.dinosaurCount(), hit ? 0 : 1);
            hits += hit ? 1 : 0;
        }
    }
    expectShare("hits", hits, 6000, 1.0 / 3);
}

RULE("A shot with no dinosaur in line misses") {
    for (const Way& way : ways) {
        const Valley valley = Valley::make(3, 3);
        const Player player = addPlayer(valley, 2, 2);
        for (int place = 0; place < 9; ++place) {
            const int row = 1 + place / 3;
            const int col = 1 + place % 3;
            const bool inLine = row == 2 + way.rows && col == 2 + way.cols;
            addDinosaurs(valley, row, col, inLine || place == 4 ? 0 : 1);
        }
        for (int shot = 0; shot < 100; ++shot) {
            expect(std::string("shoot(") + way.name + ") with dinosaurs everywhere but that way",
                   player.shoot(way.dir), false);
        }
        expect("dinosaurCount() afterwards", valley.dinosaurCount(), 7);
    }
}

RULE("A hit removes the nearest dinosaur in line") {
    for (const Way& way : ways) {
        const Valley valley = Valley::make(9, 9);
        const Player player = addPlayer(valley, 5, 5);
        for (const int steps : {3, 1, 4}) {
            addDinosaurs(valley, 5 + steps * way.rows, 5 + steps * way.cols);
        }
        shootUntilHit(player, way);
        for (const int steps : {1, 3, 4}) {
            expectAt(valley, 5 + steps * way.rows, 5 + steps * way.cols, steps == 1 ? 0 : 1,
                     std::string("after a hit ") + way.name + " from (5,5)");
        }
    }
}

RULE("A shot reaches across the largest valley") {
    for (const Way& way : ways) {
        const Valley valley = Valley::make(maxRows, maxCols);
        const bool back = way.rows + way.cols < 0;
        const int row = back ? maxRows : 1;
        const int col = back ? maxCols : 1;
        const Player player = addPlayer(valley, row, col);
        addDinosaurs(valley, row + way.rows * (maxRows - 1), col + way.cols * (maxCols - 1));
        shootUntilHit(player, way);
        expect("dinosaurCount() after the hit", valley.dinosaurCount(), 0);
    }
}

RULE("A hit removes just one of the dinosaurs that share a square") {
    const Valley valley = Valley::make(1, 4);
    const Player player = addPlayer(valley, 1, 1);
    addDinosaurs(valley, 1, 3, 3);
    shootUntilHit(player, right);
    expectAt(valley, 1, 3, 2, "after one hit on three");
}

RULE("A new valley has its size, no player and no dinosaurs") {
    const Valley valley = Valley::make(4, 9);
    expect("rows()", valley.rows(), 4);
    expect("cols()", valley.cols(), 9);
    expect("whether player() is null", valley.player().object == nullptr, true);
    expect("dinosaurCount()", valley.dinosaurCount(), 0);
}

RULE("A valley takes only one player") {
    const Valley valley = Valley::make(4, 9);
    addPlayer(valley, 2, 7);
    expect("a second addPlayer", valley.addPlayer(1, 1), false);
    expect("the player's square", squareOf(valley.player()), square(2, 7));
}

RULE("A valley counts its dinosaurs, in all and on each square") {
    const Valley valley = valleyWithPlayer(4, 9);
    addDinosaurs(valley, 2, 3, 12);
    addDinosaurs(valley, 3, 2);
    expect("dinosaurCount()", valley.dinosaurCount(), 13);
    expectAt(valley, 2, 3, 12, "with twelve there");
    expectAt(valley, 3, 2, 1, "with one there");
    expectAt(valley, 2, 2, 0, "with none there");
}

RULE("A dinosaur can be added on the player's square") {
    addDinosaurs(valleyWithPlayer(2, 3), 2, 3);
}

RULE("A valley holds MAXDINOSAURS at a time, and no more") {
    const Valley valley = valleyWithPlayer(4, 9);
    addDinosaurs(valley, 1, 1, maxDinosaurs);
    expect("addDinosaur in a full valley", valley.addDinosaur(2, 2), false);
    expect("dinosaurCount()", valley.dinosaurCount(), maxDinosaurs);
    valley.destroyDinosaur(1, 1);
    // The assignment can be read as counting every dinosaur that was ever added.
    const int added = valley.addDinosaur(2, 2) ? 1 : 0;
    const std::string when = "after one was destroyed and addDinosaur(2,2) was called";
    expectAt(valley, 1, 1, maxDinosaurs - 1, when);
    expectAt(valley, 2, 2, added, when);
}

RULE("destroyDinosaur removes one dinosaur, and leaves all the others") {
    const Valley valley = valleyWithPlayer(3, 5);
    for (int col = 1; col <= 5; ++col) {
        addDinosaurs(valley, 2, col, 2);
    }
    std::map<int, int> destroyed;
    int remaining = 10;
    for (const int col : {3, 1, 5, 5, 1, 2, 4, 3, 2, 4}) {
        expect("destroyDinosaur" + square(2, col), valley.destroyDinosaur(2, col), true);
        ++destroyed[col];
        expect("dinosaurCount()", valley.dinosaurCount(), --remaining);
        for (int other = 1; other <= 5; ++other) {
            expectAt(valley, 2, other, 2 - destroyed[other],
                     "after destroyDinosaur" + square(2, col));
        }
    }
}

RULE("destroyDinosaur is false where there is no dinosaur") {
    const Valley valley = valleyWithPlayer(3, 3);
    addDinosaurs(valley, 1, 2);
    addDinosaurs(valley, 2, 1);
    expect("destroyDinosaur(2,2)", valley.destroyDinosaur(2, 2), false);
    expect("dinosaurCount()", valley.dinosaurCount(), 2);
}

RULE("moveDinosaurs moves every dinosaur one step") {
    const Valley valley = Valley::make(9, 9);
    addPlayer(valley, 1, 1);
    addDinosaurs(valley, 5, 5, 50);
    expect("moveDinosaurs() far from the player", valley.moveDinosaurs(), true);
    int beside = 0;
    for (const Way& way : ways) {
        beside += valley.numDinosaursAt(5 + way.rows, 5 + way.cols);
    }
    expect("dinosaurs one step from where all 50 were", beside, 50);
}

RULE("The player dies exactly when a dinosaur ends its step on him") {
    int deaths = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Valley valley = Valley::make(9, 9);
        const Player player = addPlayer(valley, 5, 5);
        addDinosaurs(valley, 1, 1, trial % 2);
        addDinosaurs(valley, 5, 6);
        addDinosaurs(valley, 9, 9, trial / 2 % 2);
        const bool alive = valley.moveDinosaurs();
        const bool caught = valley.numDinosaursAt(5, 5) > 0;
        const std::string when = caught ? " with a dinosaur on him" : " with none on him";
        expect("isDead()" + when, player.isDead(), caught);
        expect("moveDinosaurs()" + when, alive, !caught);
        deaths += caught ? 1 : 0;
    }
    expectShare("deaths beside one dinosaur", deaths, 2000, 0.25);
}

RULE("The player may step onto a dinosaur, which then leaves") {
    const Valley valley = Valley::make(5, 5);
    const Player player = addPlayer(valley, 3, 2);
    addDinosaurs(valley, 3, 3);
    player.move(right.dir);
    expect("his square", squareOf(player), square(3, 3));
    expect("moveDinosaurs()", valley.moveDinosaurs(), true);
    expect("isDead()", player.isDead(), false);
}

} // namespace grading
