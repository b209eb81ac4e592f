// What the valley's assignment requires of the dinosaurs, and of the valley that holds them. No
// rule assumes any order among them.

#include "trial/calls.hpp"
#include "valley/Scene.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace grading {
namespace {

constexpr int strolls = 4000;

using Squares = std::set<Square>;

Squares allowedFrom(Square at, const Scene& scene) {
    Squares squares;
    for (const Move& move : moves) {
        squares.insert(scene.stepFrom(at, move));
    }
    return squares;
}

/// How often Dinosaur::move ends on each square. A dinosaur may look for the player as it moves.
std::map<Square, int> stepsFrom(Square at, const Scene& scene, int count) {
    const Valley valley = Scene{scene.rows, scene.cols, scene.player}.build();
    std::map<Square, int> steps;
    for (int step = 0; step < count; ++step) {
        const Dinosaur dinosaur = Dinosaur::make(valley.object, at.row, at.col);
        dinosaur.move();
        ++steps[squareOf(dinosaur)];
    }
    return steps;
}

/// Compares where the first dinosaur does go with where it may: either its steps, or else what it
/// does about walls. A correct one leaves out a direction once in 10^12 scenes.
void expectStrolls(const Scene& scene, bool ofWalls) {
    if (scene.dinosaurs.empty()) {
        return;
    }
    const Square from = scene.dinosaurs[0];
    const Squares allowed = allowedFrom(from, scene);
    const std::map<Square, int> steps = stepsFrom(from, scene, 100);
    const auto isJudged = [&](Square to) {
        return (!scene.isInside(to) || (to == from && allowed.count(from) > 0)) == ofWalls;
    };
    const std::string call = "Dinosaur::move from " + from.name() + ", 100 times\n  expected: ";
    for (const auto& [to, count] : steps) {
        if (isJudged(to) && allowed.count(to) == 0) {
            fail(call + "it never ends at " + to.name() + "\n  but got:  it did");
        }
    }
    for (const Square to : allowed) {
        if (isJudged(to) && steps.count(to) == 0) {
            fail(call + "it sometimes ends at " + to.name() + "\n  but got:  it never did");
        }
    }
}

/// Each square's dinosaurs must be found within a step of it, and a lone one must sometimes leave.
void expectHerdMoves(const Scene& scene) {
    Squares lone;
    for (const Square at : scene.dinosaurs) {
        const auto isNear = [&](Square other) {
            return std::abs(other.row - at.row) + std::abs(other.col - at.col) < 2;
        };
        if (std::count_if(scene.dinosaurs.begin(), scene.dinosaurs.end(), isNear) == 1 &&
            allowedFrom(at, scene).size() > 2) {
            lone.insert(at);
        }
    }
    for (int tries = 0; tries < 4 || (!lone.empty() && tries < 200); ++tries) {
        const Valley valley = scene.build();
        const int before = valley.dinosaurCount();
        valley.moveDinosaurs();
        expect("dinosaurCount() after moveDinosaurs()", valley.dinosaurCount(), before);
        for (const Square from : Squares(scene.dinosaurs.begin(), scene.dinosaurs.end())) {
            if (valley.numDinosaursAt(from.row, from.col) == 0) {
                lone.erase(from);
            }
            int found = 0;
            for (const Square to : allowedFrom(from, scene)) {
                found += valley.numDinosaursAt(to.row, to.col);
            }
            if (found >= scene.countAt(from) || valley.player().isDead()) {
                continue;
            }
            const auto isAllowed = [&](const auto& step) {
                return allowedFrom(from, scene).count(step.first) > 0;
            };
            const std::map<Square, int> steps = stepsFrom(from, scene, 100);
            if (std::all_of(steps.begin(), steps.end(), isAllowed)) {
                expect("after moveDinosaurs(), the dinosaurs one step from " + from.name(), found,
                       scene.countAt(from));
            }
            excuse("Dinosaur::move does not always take one step.");
        }
    }
    if (!lone.empty()) {
        fail("In 200 calls of moveDinosaurs(), the one at " + lone.begin()->name() +
             " never moved.");
    }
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

RULE("A new valley has its size, no player and no dinosaurs") {
    for (const Square size : {Square{4, 9}, {1, 1}, {maxRows, maxCols}}) {
        const Valley valley = Valley::make(size.row, size.col);
        expect("rows() and cols()", Square{valley.rows(), valley.cols()}.name(), size.name());
        expect("whether player() is null", valley.player().object == nullptr, true);
        expect("dinosaurCount()", valley.dinosaurCount(), 0);
    }
}

RULE("A valley takes only one player") {
    const Valley valley = Scene{4, 9, {2, 7}}.build();
    expect("a second addPlayer", valley.addPlayer(1, 1), false);
    expect("the player's square", squareOf(valley.player()).name(), Square{2, 7}.name());
}

RULE("A valley counts its dinosaurs, in all and on each square") {
    tryScenesApart([](const Scene& scene) { scene.expectCounts(scene.build(), ""); });
}

RULE("A dinosaur can be added on the player's square") {
    const Valley valley = Scene{2, 3, {2, 3}, {{2, 3}}}.build();
    if (canCount()) {
        expect("dinosaurCount()", valley.dinosaurCount(), 1);
    }
}

RULE("A valley holds MAXDINOSAURS at a time, and no more") {
    Scene scene{4, 9, {4, 9}, std::vector<Square>(maxDinosaurs, {1, 1})};
    const Valley valley = scene.build();
    expect("addDinosaur in a full valley", valley.addDinosaur(2, 2), false);
    scene.expectDinosaurs(valley, " in a full valley");
    valley.destroyDinosaur(1, 1);
    scene.remove({1, 1});
    // The assignment can be read as counting every dinosaur that was ever added.
    if (valley.addDinosaur(2, 2)) {
        scene.dinosaurs.push_back({2, 2});
    }
    scene.expectDinosaurs(valley, " after one was destroyed and addDinosaur(2,2) was called");
}

RULE("destroyDinosaur removes one dinosaur, and leaves all the others") {
    tryScenesApart([](Scene scene) {
        const Valley valley = scene.build();
        std::string calls;
        for (int count = 0; count < 4 && !scene.dinosaurs.empty(); ++count) {
            const Square at = scene.countAt(scene.target) > 0 ? scene.target : scene.dinosaurs[0];
            calls += (count == 0 ? "destroyDinosaur" : ", and then ") + at.name();
            expect(calls, valley.destroyDinosaur(at.row, at.col), true);
            scene.remove(at);
            scene.expectDinosaurs(valley, " after " + calls);
        }
    });
}

RULE("destroyDinosaur is false where there is no dinosaur") {
    tryScenesApart(
        [](const Scene& scene) {
            if (const Square at = scene.target; scene.countAt(at) == 0) {
                const Valley valley = scene.build();
                expect("destroyDinosaur" + at.name(), valley.destroyDinosaur(at.row, at.col),
                       false);
                scene.expectDinosaurs(valley, " after destroyDinosaur" + at.name());
            }
        },
        600);
}

RULE("A new dinosaur is at the row and column that it was given") {
    tryScenes([](const Scene& scene) {
        const Valley valley = Valley::make(scene.rows, scene.cols);
        for (const Square at : scene.dinosaurs) {
            expect("its square", squareOf(Dinosaur::make(valley.object, at.row, at.col)).name(),
                   at.name());
        }
    });
}

RULE("A dinosaur takes one step, each way equally often") {
    tryScenes([](const Scene& scene) { expectStrolls(scene, false); }, 120);
    std::map<Square, int> steps = stepsFrom({3, 7}, {5, 9, {1, 1}}, strolls);
    for (const Move& move : moves) {
        expectShare(std::string("calls of Dinosaur::move from (3,7) that went ") + move.name,
                    steps[move.from({3, 7})], strolls, 0.25);
    }
}

RULE("A dinosaur that picks a wall stays where it is") {
    tryScenes([](const Scene& scene) { expectStrolls(scene, true); }, 120);
    const Scene scene{5, 9, {1, 9}};
    std::map<Square, int> steps = stepsFrom({3, 7}, scene, strolls);
    const auto isEven = [&](const Move& move) {
        return isShare(steps[move.from({3, 7})], strolls, 0.25);
    };
    for (const Square corner : {Square{1, 1}, {5, 9}}) {
        const int stays = stepsFrom(corner, scene, 1000)[corner];
        if (stays == 1000 || std::all_of(moves.begin(), moves.end(), isEven)) {
            expectShare("calls of Dinosaur::move that stayed in the corner " + corner.name(), stays,
                        1000, 0.5);
        } else {
            excuse("Dinosaur::move does not choose each direction equally often.");
        }
    }
}

RULE("moveDinosaurs moves every dinosaur one step") {
    if (canCount()) {
        tryScenesApart(expectHerdMoves);
    }
}

RULE("The player dies exactly when a dinosaur ends its step on him") {
    bool wasCaught = false;
    tryScenesApart(
        [&](const Scene& scene) {
            for (int tries = 0; tries < 8; ++tries) {
                const Valley valley = scene.build();
                const bool isAlive = valley.moveDinosaurs();
                const bool isDead = valley.player().isDead();
                if (const Square at = scene.player; canCount()) {
                    const int count = valley.numDinosaursAt(at.row, at.col);
                    expect("isDead() after moveDinosaurs(), when numDinosaursAt" + at.name() +
                               " gave " + std::to_string(count),
                           isDead, count > 0);
                }
                expect(std::string("moveDinosaurs(), when he was then ") +
                           (isDead ? "dead" : "alive"),
                       isAlive, !isDead);
                wasCaught = wasCaught || isDead;
            }
        },
        300);
    if (!wasCaught) {
        fail("In hundreds of calls of moveDinosaurs(), no dinosaur ever caught the player.");
    }
}

RULE("The player may step onto a dinosaur, which then leaves") {
    bool hasEscaped = false;
    tryScenesApart(
        [&](const Scene& scene) {
            const Square to = scene.move.from(scene.player);
            for (int tries = 0; tries < 8 && scene.countAt(to) > 0 && canCount(); ++tries) {
                const Valley valley = scene.build();
                valley.player().move(scene.move.dir);
                if (squareOf(valley.player()) != to) {
                    return excuse("Player::move does not always move the player.");
                }
                valley.moveDinosaurs();
                if (valley.numDinosaursAt(to.row, to.col) == 0) {
                    expect(std::string("isDead(), when he had moved ") + scene.move.name +
                               ", and moveDinosaurs() had left none on his square",
                           valley.player().isDead(), false);
                    hasEscaped = true;
                }
            }
        },
        400);
    if (!hasEscaped && canCount()) {
        fail("The player never stepped onto a dinosaur that then left his square.");
    }
}

// The assignment asks for this, but the game is over either way.
SURVEY("Whether the other dinosaurs move once the player is caught") {
    const auto stragglers = [](int playerCol) {
        const Valley valley = Scene{9, 9, {5, playerCol}, std::vector<Square>(100, {5, 6})}.build();
        valley.moveDinosaurs();
        return valley.numDinosaursAt(5, 6);
    };
    if (canCount() && stragglers(1) == 0 && stragglers(5) > 0) {
        note("moveDinosaurs stops as soon as the player is caught. The other dinosaurs should "
             "still move.");
    }
}

} // namespace grading
