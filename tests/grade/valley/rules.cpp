// What the valley's assignment requires of its creatures and its valley, through the public
// interface alone. It must hold for any correct solution, so it assumes no order among the
// dinosaurs and no particular dice.

#include "trial/calls.hpp"
#include "valley/support.hpp"

#include <algorithm>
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

using Offset = std::pair<int, int>;
constexpr int strolls = 8000;

/// How often Dinosaur::move goes each way, far from any wall. The rules that rely on it go by this,
/// so that a fault there fails its own rule alone.
std::map<Offset, int> dinosaurSteps() {
    const Valley valley = Valley::make(5, 9);
    addPlayer(valley, 1, 1); // a dinosaur may look for him as it moves
    std::map<Offset, int> steps;
    for (int i = 0; i < strolls; ++i) {
        const Dinosaur dinosaur = Dinosaur::make(valley.object, 3, 7);
        dinosaur.move();
        ++steps[{dinosaur.row() - 3, dinosaur.col() - 7}];
    }
    return steps;
}

bool dinosaursStepEvenly() {
    std::map<Offset, int> steps = dinosaurSteps();
    return std::all_of(ways.begin(), ways.end(), [&](const Way& way) {
        return isShare(steps[{way.rows, way.cols}], strolls, 0.25);
    });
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

void cannotCall(const char* function, Absence /*why*/) {
    fail(std::string(function) + " is missing, or cannot be called as the assignment declares it.");
}

GIVEN_RULE("The public functions are declared as they were given") {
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
    std::map<Offset, int> steps = dinosaurSteps();
    for (const Way& way : ways) {
        expectShare(std::string("calls of Dinosaur::move from (3,7) that went one step ") +
                        way.name,
                    steps[{way.rows, way.cols}], strolls, 0.25);
    }
    expect("how many different squares it reached", static_cast<int>(steps.size()), 4);
}

RULE("A dinosaur that picks a wall stays where it is") {
    const bool isEven = dinosaursStepEvenly();
    int allStays = 0;
    for (const auto& size : {std::pair(3, 7), std::pair(7, 3)}) {
        const Valley valley = Valley::make(size.first, size.second);
        addPlayer(valley, 1, size.second);
        for (const auto& corner : {std::pair(1, 1), size}) {
            const std::string from = square(corner.first, corner.second);
            int stays = 0;
            for (int i = 0; i < 2000; ++i) {
                const Dinosaur dinosaur =
                    Dinosaur::make(valley.object, corner.first, corner.second);
                dinosaur.move();
                if (dinosaur.row() < 1 || dinosaur.row() > size.first || dinosaur.col() < 1 ||
                    dinosaur.col() > size.second) {
                    fail("Dinosaur::move went from the corner " + from + " to " +
                         squareOf(dinosaur) + ", which is outside the valley.");
                }
                stays += squareOf(dinosaur) == from ? 1 : 0;
            }
            if (isEven) {
                expectShare("calls of Dinosaur::move that stayed in the corner " + from, stays,
                            2000, 0.5);
            }
            allStays += stays;
        }
    }
    if (allStays == 0 || allStays == 4 * 2000) {
        fail(std::string("A dinosaur in a corner ") + (allStays == 0 ? "never" : "always") +
             " stays there. It should stay just when it picks one of the two walls.");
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
    for (int count = 0; count < 100; ++count) {
        valley.addDinosaur(1, 3);
    }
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
    const std::map<Offset, int> steps = dinosaurSteps();
    std::map<int, bool> hasMoved{{4, false}, {11, false}, {18, false}, {25, false}}; // by column
    for (int trial = 0; trial < 50; ++trial) {
        const Valley valley = valleyWithPlayer(9, maxCols);
        for (const auto& [col, moved] : hasMoved) {
            addDinosaurs(valley, 5, col);
        }
        expect("moveDinosaurs() far from the player", valley.moveDinosaurs(), true);
        for (auto& [col, moved] : hasMoved) {
            const bool stayed = valley.numDinosaursAt(5, col) > 0;
            int found = 0;
            for (const auto& [step, count] : steps) {
                found += valley.numDinosaursAt(5 + step.first, col + step.second);
            }
            if (found == 0) {
                fail("There were four dinosaurs in row 5. After moveDinosaurs(), the one from " +
                     square(5, col) +
                     (stayed ? " had not moved." : " was not one step from there."));
            }
            moved = moved || !stayed;
        }
    }
    for (const auto& [col, moved] : hasMoved) {
        if (!moved) {
            fail("In 50 calls of moveDinosaurs(), a dinosaur at " + square(5, col) +
                 " never moved.");
        }
    }
}

RULE("The player dies exactly when a dinosaur ends its step on him") {
    int deaths = 0;
    for (std::size_t trial = 0; trial < 800; ++trial) {
        const Valley valley = Valley::make(9, 9);
        const Player player = addPlayer(valley, 5, 5);
        const Way& side = ways.at(trial / 4 % 4);
        addDinosaurs(valley, 1, 1, trial % 2 == 0 ? 0 : 1);
        addDinosaurs(valley, 5 + side.rows, 5 + side.cols);
        addDinosaurs(valley, 9, 9, trial % 4 < 2 ? 0 : 1);
        const bool alive = valley.moveDinosaurs();
        const bool caught = valley.numDinosaursAt(5, 5) > 0;
        const std::string when = caught ? " with a dinosaur on him" : " with none on him";
        expect("isDead()" + when, player.isDead(), caught);
        expect("moveDinosaurs()" + when, alive, !caught);
        deaths += caught ? 1 : 0;
    }
    if (deaths == 0) {
        fail("In 800 calls of moveDinosaurs(), a dinosaur beside the player never stepped onto "
             "him.");
    }
}

RULE("The player may step onto a dinosaur, which then leaves") {
    int escapes = 0;
    for (std::size_t trial = 0; trial < 40; ++trial) {
        const Way& way = ways.at(trial % 4);
        const Valley valley = Valley::make(7, 7);
        const Player player = addPlayer(valley, 4 - way.rows, 4 - way.cols);
        addDinosaurs(valley, 4, 4);
        player.move(way.dir);
        valley.moveDinosaurs();
        if (squareOf(player) == square(4, 4) && valley.numDinosaursAt(4, 4) == 0) {
            expect("isDead() once the dinosaur has left his square", player.isDead(), false);
            ++escapes;
        }
    }
    if (escapes == 0) {
        fail("In 40 tries, the player never stepped onto a dinosaur that then left his square.");
    }
}

// The assignment asks for this, but the game is over either way.
SURVEY("Whether the other dinosaurs move once the player is caught") {
    const auto stragglers = [](int playerCol) {
        const Valley valley = Valley::make(9, 9);
        addPlayer(valley, 5, playerCol);
        addDinosaurs(valley, 5, 6, 100);
        valley.moveDinosaurs();
        return valley.numDinosaursAt(5, 6);
    };
    if (stragglers(1) == 0 && stragglers(5) > 0) {
        note("moveDinosaurs stops as soon as the player is caught. The other dinosaurs should "
             "still move.");
    }
}

} // namespace grading
