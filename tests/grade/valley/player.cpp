// What the valley's assignment requires of the player. No rule assumes any particular dice.

#include "valley/Scene.hpp"

namespace grading {
namespace {

constexpr int farAway = 8;

std::string callOf(const std::string& function, const Scene& scene) {
    return function + '(' + scene.move.name + ')';
}

/// Twice, so that an age that is set is told from one that is added to.
void expectSteps(const Scene& scene) {
    const Player player = Scene{scene.rows, scene.cols, scene.player}.build().player();
    const Square to = scene.stepFrom(scene.player, scene.move);
    const std::string when = " after " + callOf("move", scene);
    player.move(scene.move.dir);
    expect("his square" + when, squareOf(player).name(), to.name());
    expect("age()" + when, player.age(), 1);
    if ((scene.stepFrom(to, scene.move) == to) == (to == scene.player)) {
        player.move(scene.move.dir);
        expect("age()" + when + " twice", player.age(), 2);
    }
}

/// The steps to the nearest dinosaur in line, or 0 if there is none. Nothing if one is on the
/// player's square, of which the assignment does not speak.
std::optional<int> rangeIn(const Scene& scene) {
    if (scene.isCaught()) {
        return std::nullopt;
    }
    int range = 1;
    for (Square at = scene.move.from(scene.player); scene.isInside(at); at = scene.move.from(at)) {
        if (scene.countAt(at) > 0) {
            return range;
        }
        ++range;
    }
    return 0;
}

Square victimIn(const Scene& scene) {
    const int range = rangeIn(scene).value_or(0);
    return {scene.player.row + range * scene.move.step.row,
            scene.player.col + range * scene.move.step.col};
}

void expectHit(Scene scene) {
    const Valley valley = scene.build();
    const int before = valley.dinosaurCount();
    for (int misses = 0; !valley.player().shoot(scene.move.dir); ++misses) {
        if (valley.dinosaurCount() != before) {
            fail(callOf("shoot", scene) + " removed a dinosaur, but returned false.");
        }
        if (misses == patience) {
            fail(callOf("shoot", scene) + ", again and again\n  expected: a hit at " +
                 victimIn(scene).name() + "\n  but got:  only misses");
        }
    }
    scene.remove(victimIn(scene));
    scene.expectDinosaurs(valley, " after " + callOf("shoot", scene) + " had hit");
}

/// Tries the shots at a dinosaur that is near, and is alone or in a stack.
void tryNearShots(bool isStack) {
    const auto check = [&](const Scene& scene) {
        const int range = rangeIn(scene).value_or(0);
        if (range > 0 && range < farAway && (scene.countAt(victimIn(scene)) > 1) == isStack) {
            expectHit(scene);
        }
    };
    tryScenes(check, 1000);
}

} // namespace

RULE("A new player is where he was put, alive, and of age 0") {
    tryScenes([](const Scene& scene) {
        const Player player = Player::make(Valley::make(scene.rows, scene.cols).object,
                                           scene.player.row, scene.player.col);
        expect("his square", squareOf(player).name(), scene.player.name());
        expect("age()", player.age(), 0);
        expect("isDead()", player.isDead(), false);
    });
}

RULE("setDead makes the player dead") {
    const Player player = Scene{2, 2, {1, 1}}.build().player();
    player.setDead();
    expect("isDead()", player.isDead(), true);
}

RULE("Standing adds 1 to the age, and moves nobody") {
    const Player player = Scene{4, 9, {2, 7}}.build().player();
    player.stand();
    player.stand();
    expect("age() after standing twice", player.age(), 2);
    expect("his square", squareOf(player).name(), Square{2, 7}.name());
}

RULE("A move takes the player one step, and adds 1 to the age") {
    tryScenes(
        [](const Scene& scene) {
            if (scene.isInside(scene.move.from(scene.player))) {
                expectSteps(scene);
            }
        },
        400);
}

RULE("A move into a wall leaves the player where he is, and adds 1 to the age") {
    tryScenes(
        [](const Scene& scene) {
            if (!scene.isInside(scene.move.from(scene.player))) {
                expectSteps(scene);
            }
        },
        400);
}

RULE("Every shot adds 1 to the age, whether it hits or misses") {
    tryScenes(
        [](const Scene& scene) {
            if (!rangeIn(scene)) {
                return;
            }
            const Player player = scene.build().player();
            for (int shots = 1; shots <= 12; ++shots) {
                player.shoot(scene.move.dir);
                const std::string when =
                    " after " + std::to_string(shots) + " of " + callOf("shoot", scene);
                expect("age()" + when, player.age(), shots);
                expect("his square" + when, squareOf(player).name(), scene.player.name());
            }
        },
        100);
}

RULE("One shot in three hits, and only a hit removes a dinosaur") {
    constexpr int shots = 2500;
    int ways = 0;
    for (const Move& move : moves) {
        // There are two, in case it overlooks one of those squares.
        const Square near = move.from({4, 4});
        const Scene scene{7, 7, {4, 4}, {near, move.from(near)}, move};
        int hits = 0;
        Valley valley = scene.build();
        for (int shot = 0; shot < shots; ++shot) {
            const bool hit = valley.player().shoot(move.dir);
            if (canCount()) {
                expect("dinosaurCount(), which was 2, after " + callOf("shoot", scene) +
                           " returned " + (hit ? "true" : "false"),
                       valley.dinosaurCount(), hit ? 1 : 2);
            }
            if (hit) {
                ++hits;
                valley = scene.build();
            }
        }
        if (hits == 0 && (ways > 0 || move.dir != right.dir)) {
            excuse(callOf("shoot", scene) + " never hits the next two squares.");
            continue;
        }
        ++ways;
        expectShare("hits of " + callOf("shoot", scene), hits, shots, 1.0 / 3);
    }
}

RULE("A shot with no dinosaur in line misses") {
    tryScenes(
        [](const Scene& scene) {
            if (rangeIn(scene) == 0) {
                const Valley valley = scene.build();
                for (int shot = 0; shot < 20; ++shot) {
                    expect(callOf("shoot", scene), valley.player().shoot(scene.move.dir), false);
                }
                scene.expectDinosaurs(valley, " after " + callOf("shoot", scene));
            }
        },
        600);
}

RULE("A hit removes the nearest dinosaur in line") {
    tryNearShots(false);
}

RULE("A hit removes just one of the dinosaurs that share a square") {
    tryNearShots(true);
}

RULE("A shot reaches across the largest valley") {
    for (const Move& move : moves) {
        const bool isBack = move.step.row + move.step.col < 0;
        const Square from = isBack ? Square{maxRows, maxCols} : Square{1, 1};
        const Square to{from.row + move.step.row * (maxRows - 1),
                        from.col + move.step.col * (maxCols - 1)};
        tryScene({maxRows, maxCols, from, {to}, move}, [](const Scene& scene) {
            if (rangeIn(scene) > 0) {
                expectHit(scene);
            }
        });
    }
}

} // namespace grading
