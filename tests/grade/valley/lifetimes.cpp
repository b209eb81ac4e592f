// What the constructors must refuse, and what the destructors must delete.

#include "valley/Scene.hpp"

namespace grading {
namespace {

/// Each case is a square off a valley of 3 by 5, and the last is no valley at all.
template <typename Creature>
void expectRefusal(const std::string& name, int which) {
    constexpr std::array<std::array<int, 2>, 5> squares{{{0, 1}, {1, 0}, {4, 1}, {1, 6}, {1, 1}}};
    const int row = squares.at(static_cast<std::size_t>(which))[0];
    const int col = squares.at(static_cast<std::size_t>(which))[1];
    const bool hasValley = row != 1 || col != 1;
    void* valley = hasValley ? Valley::make(3, 5).object : nullptr;
    expectExit(name + (hasValley ? " at " + Square{row, col}.name() + " in a valley of 3 by 5"
                                 : " with a null valley"),
               [&] { Creature::make(valley, row, col); });
}

/// The first use may fill some cache of the library's for good, so only the second is counted.
long leakedBy(const std::function<void()>& use) {
    use();
    const long before = liveAllocations();
    use();
    return liveAllocations() - before;
}

/// So that a player who is never deleted fails one rule, and not all of them.
long leakedByBareValley() {
    return leakedBy([] { Scene{5, 5, {1, 1}}.build().destroy(); });
}

void expectNoLeak(long leaked, const std::string& culprit, const std::string& when) {
    if (leaked > 0) {
        fail(culprit + " left " + std::to_string(leaked) + (leaked == 1 ? " object" : " objects") +
             " undeleted " + when + ". Whatever is made with new needs a delete.");
    }
}

} // namespace

GIVEN_RULE_IN_CASES("A dinosaur cannot be made outside a valley", 5) {
    expectRefusal<Dinosaur>("Making a Dinosaur", which);
}

GIVEN_RULE_IN_CASES("A player cannot be made outside a valley", 5) {
    expectRefusal<Player>("Making a Player", which);
}

GIVEN_RULE_IN_CASES("A valley cannot be made with an impossible size", 4) {
    constexpr std::array<std::array<int, 2>, 4> sizes{
        {{0, 5}, {5, 0}, {maxRows + 1, 5}, {5, maxCols + 1}}};
    const std::array size = sizes.at(static_cast<std::size_t>(which));
    expectExit("Valley" + Square{size[0], size[1]}.name(), [&] { Valley::make(size[0], size[1]); });
}

GIVEN_RULE_IN_CASES("A game cannot be made with dinosaurs that do not fit", 3) {
    const int side = which == 2 ? 1 : 5;
    const int dinosaurs = std::array{-1, maxDinosaurs + 1, 1}.at(static_cast<std::size_t>(which));
    expectExit("A Game of " + std::to_string(side) + " by " + std::to_string(side) +
                   " with nDinos = " + std::to_string(dinosaurs),
               [&] { Game::make(side, side, dinosaurs); });
}

RULE("A valley deletes its player and its dinosaurs") {
    const std::string destructor = "The destructor Valley::~Valley";
    expectNoLeak(leakedBy([] { Valley::make(2, 2).destroy(); }), destructor, "in an empty valley");
    tryScenesApart(
        [&](const Scene& scene) {
            expectNoLeak(leakedBy([&] { scene.build().destroy(); }), destructor, "in that valley");
            const Valley valley = scene.build();
            valley.destroyDinosaur(scene.target.row, scene.target.col);
            valley.destroy(); // it must not delete that one again
        },
        100);
    const long leaked = leakedBy([] {
        const Valley valley = Scene{5, 5, {1, 1}}.build();
        valley.addPlayer(2, 3);
        valley.destroy();
    });
    expectNoLeak(leaked, "Valley::addPlayer", "when it was given a second player");
}

RULE("A dinosaur that is destroyed or refused is deleted") {
    const Scene scene{5, 5, {1, 1}, {{3, 1}}};
    const auto churn = [](const Valley& valley) {
        for (int i = 0; i < 8; ++i) {
            i < 4 ? valley.addDinosaur(3, 1 + i % 2) : valley.destroyDinosaur(3, 1 + i % 2);
        }
        return valley;
    };
    // Some leave it to the destructor.
    if (const Valley kept = scene.build(); leakedBy([&] { churn(kept); }) > 0) {
        expectNoLeak(leakedBy([&] { churn(scene.build()).destroy(); }) -
                         leakedBy([&] { scene.build().destroy(); }),
                     "Valley::destroyDinosaur", "when 4 dinosaurs were added and then destroyed");
    }
    const Valley full = Scene{5, 5, {1, 1}, std::vector<Square>(maxDinosaurs, {3, 1})}.build();
    bool isRefused = false;
    const long leaked = leakedBy([&] { isRefused = !full.addDinosaur(3, 2); });
    if (!isRefused) {
        return excuse("addDinosaur does not refuse a dinosaur when the valley is full.");
    }
    expectNoLeak(leaked, "Valley::addDinosaur", "when a full valley refused a dinosaur");
}

RULE("A game deletes its valley") {
    const long leaked = leakedBy([] { Game::make(5, 5, 0).destroy(); });
    expectNoLeak(leaked - leakedByBareValley(), "The destructor Game::~Game",
                 "in a game with no dinosaurs");
}

} // namespace grading
