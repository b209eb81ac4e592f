// What the constructors must refuse, and what the destructors must delete.

#include "valley/support.hpp"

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
    expectExit(name + (hasValley ? " at " + square(row, col) + " in a valley of 3 by 5"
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
    return leakedBy([] { valleyWithPlayer(5, 5).destroy(); });
}

void expectNoLeak(long leaked, const std::string& culprit, const std::string& when) {
    if (leaked > 0) {
        fail(culprit + " left " + std::to_string(leaked) + (leaked == 1 ? " object" : " objects") +
             " undeleted " + when + ". Whatever is made with new needs a delete.");
    }
}

/// Of a valley with a player, and that many dinosaurs in each corner.
long leakedByValley(int rows, int cols, int dinosaurs) {
    return leakedBy([=] {
        const Valley valley = Valley::make(rows, cols);
        valley.addPlayer(2, 2);
        for (int i = 0; i < 4 * dinosaurs; ++i) {
            valley.addDinosaur(i % 2 == 0 ? 1 : rows, i / 2 % 2 == 0 ? 1 : cols);
        }
        valley.destroy();
    });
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
    expectExit("Valley" + square(size[0], size[1]), [&] { Valley::make(size[0], size[1]); });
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
    expectNoLeak(leakedByBareValley(), destructor, "in a valley with only a player");
    expectNoLeak(leakedByValley(3, 5, 1), destructor,
                 "in a valley of 3 by 5 with a dinosaur in each corner");
    expectNoLeak(leakedByValley(maxRows, maxCols, maxDinosaurs / 4), destructor,
                 "in the largest valley, with its corners full of dinosaurs");
    const long leaked = leakedBy([] {
        const Valley valley = valleyWithPlayer(5, 5);
        valley.addPlayer(2, 3);
        valley.destroy();
    });
    expectNoLeak(leaked, "Valley::addPlayer", "when it was given a second player");
}

RULE("A dinosaur that is destroyed or refused is deleted") {
    const auto leakedAfter = [](int dinosaurs) {
        const long leaked = leakedBy([=] {
            const Valley valley = valleyWithPlayer(5, 5);
            for (int i = 0; i < dinosaurs; ++i) {
                valley.addDinosaur(3, 1 + i % 2);
            }
            for (int i = 0; i < dinosaurs; ++i) {
                valley.destroyDinosaur(3, 1 + i % 2);
            }
            valley.destroy();
        });
        return leaked - leakedByBareValley();
    };
    expectNoLeak(leakedAfter(4), "Valley::addDinosaur and destroyDinosaur",
                 "when 4 dinosaurs were added and then destroyed");
    expectNoLeak(leakedAfter(maxDinosaurs + 3), "Valley::addDinosaur",
                 "when a full valley was offered 3 more dinosaurs");
}

RULE("A game deletes its valley") {
    const long leaked = leakedBy([] { Game::make(5, 5, 0).destroy(); });
    expectNoLeak(leaked - leakedByBareValley(), "The destructor Game::~Game",
                 "in a game with no dinosaurs");
}

} // namespace grading
