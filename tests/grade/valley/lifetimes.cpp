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

const std::string neverDeleted = "objects made with new and never deleted, ";

} // namespace

RULE_IN_CASES("A dinosaur cannot be made outside a valley", 5) {
    expectRefusal<Dinosaur>("Making a Dinosaur", which);
}

RULE_IN_CASES("A player cannot be made outside a valley", 5) {
    expectRefusal<Player>("Making a Player", which);
}

RULE_IN_CASES("A valley cannot be made with an impossible size", 4) {
    constexpr std::array<std::array<int, 2>, 4> sizes{
        {{0, 5}, {5, 0}, {maxRows + 1, 5}, {5, maxCols + 1}}};
    const std::array size = sizes.at(static_cast<std::size_t>(which));
    expectExit("Valley" + square(size[0], size[1]), [&] { Valley::make(size[0], size[1]); });
}

RULE_IN_CASES("A game cannot be made with dinosaurs that do not fit", 3) {
    const int side = which == 2 ? 1 : 5;
    const int dinosaurs = std::array{-1, maxDinosaurs + 1, 1}.at(static_cast<std::size_t>(which));
    expectExit("A Game of " + std::to_string(side) + " by " + std::to_string(side) +
                   " with nDinos = " + std::to_string(dinosaurs),
               [&] { Game::make(side, side, dinosaurs); });
}

RULE("A valley deletes its player and its dinosaurs") {
    const long leaked = leakedBy([] {
        for (const auto& size : {std::pair(3, 5), std::pair(maxRows, maxCols)}) {
            const Valley valley = Valley::make(size.first, size.second);
            valley.addPlayer(2, 2);
            valley.addPlayer(2, 3);
            for (int i = 0; i < maxDinosaurs; ++i) {
                valley.addDinosaur(i % 2 == 0 ? 1 : size.first, i / 2 % 2 == 0 ? 1 : size.second);
            }
            valley.destroy();
        }
        Valley::make(2, 2).destroy();
    });
    expect(neverDeleted + "by full valleys with dinosaurs in every corner", leaked, 0L);
}

RULE("A dinosaur that is destroyed or refused is deleted") {
    const long leaked = leakedBy([] {
        const Valley valley = valleyWithPlayer(5, 5);
        for (int i = 0; i < maxDinosaurs + 3; ++i) {
            valley.addDinosaur(3, 1 + i % 2);
        }
        for (int i = 0; i < maxDinosaurs + 3; ++i) {
            valley.destroyDinosaur(3, 1 + i % 2);
        }
        valley.destroy();
    });
    expect(neverDeleted + "after filling a valley and destroying them all",
           leaked - leakedByBareValley(), 0L);
}

RULE("A game deletes its valley") {
    const long leaked = leakedBy([] { Game::make(5, 5, 0).destroy(); });
    expect(neverDeleted + "by a game", leaked - leakedByBareValley(), 0L);
}

} // namespace grading
