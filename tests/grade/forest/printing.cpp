// What the forest's assignment requires of printBoard. Its layout is the student's own, so these
// rules see what changes in the picture when a square of a board that it has dealt is cleared.

#include "forest/Facts.hpp"
#include "forest/Screen.hpp"
#include "forest/playing.hpp"
#include "trial/calls.hpp"

namespace grading {
namespace {

// Squares away from any border.
constexpr Square innerFirst{2, 2};
constexpr Square innerLast{15, 15};

Forest gameToPrint() {
    Forest forest = Forest::dealt();
    const std::string picture = forest.picture();
    if (picture.empty()) {
        fail("printBoard printed nothing.");
    }
    if (forest.picture() != picture) {
        needsLook("printBoard prints something different each time for the same board.");
    }
    return forest;
}

/// The next of its own games with one of those symbols between those corners, and that square.
std::optional<std::pair<Forest, Square>> findOwn(const std::string& symbols, Square from, Square to,
                                                 bool debug = false) {
    for (int game = 0; game < 30; ++game) {
        const Forest forest = Forest::dealt(debug);
        for (const char symbol : symbols) {
            for (const Square at : forest.find(symbol)) {
                if (at.row >= from.row && at.row <= to.row && at.col >= from.col &&
                    at.col <= to.col) {
                    return std::pair(forest, at);
                }
            }
        }
    }
    return std::nullopt;
}

void expectShown(Forest& forest, Square at, const std::string& what) {
    if (!forest.shows(at)) {
        reject(withPicture(at.name() + " holds " + what + ", but the screen does not show it.",
                           at.row, forest));
    }
}

} // namespace

RULE("printBoard: it shows every square in its place") {
    const Square first = style().first;
    const Square last = style().last;
    gameToPrint();
    for (const auto& [from, to] : {std::pair(first, Square{first.row, last.col}),
                                   {{last.row, first.col}, last},
                                   {first, {last.row, first.col}},
                                   {{first.row, last.col}, last}}) {
        if (auto own = findOwn({style().food}, from, to)) {
            expectShown(own->first, own->second, "food");
        }
    }
    expectNoFinding(Finding::squares);
}

RULE("printBoard: it shows the dog, the exit and the walls") {
    Forest forest = gameToPrint();
    for (const char wall : style().walls) {
        if (auto own = findOwn({wall}, innerFirst, innerLast)) {
            expectShown(own->first, own->second, "the wall " + nameOf(wall));
        } else if (!facts().dealsWalls()) {
            excuse("The boards that are dealt have no walls to show.");
        }
    }
    const std::optional<Screen> screen = Screen::of(forest);
    if (screen && screen->exit.empty() && !forest.find(style().exit).empty()) {
        expectShown(forest, forest.exitAt(), "the exit");
    }
    if (screen && screen->dog.empty() && !forest.find(style().dog).empty()) {
        expectShown(forest, forest.find(style().dog)[0], "the dog");
    }
    expectNoFinding(Finding::ends);
}

RULE("printBoard: it prints the dog's strength") {
    Forest forest = gameToPrint();
    forest.board.dog().set(Dog::Field::strength, 37);
    const int calls = timesCalled("printDog");
    if (!contains(forest.picture(), "37")) {
        if (timesCalled("printDog") == calls) {
            fail("It did not print the strength, which was 37. printBoard should call printDog "
                 "first.");
        }
        excuse("It calls printDog, but that does not print the right strength.");
    }
}

RULE("printBoard: traps show in debug mode, and only then") {
    if (facts().trapsNeedDebug) {
        fail("With debug off, addTraps adds no traps at all. They should be there, and printBoard "
             "should hide them.");
    }
    gameToPrint();
    for (const bool debug : {false, true}) {
        // Some keep a trap that shows under another symbol.
        auto own =
            findOwn({style().trap, debug ? 'T' : style().trap}, innerFirst, innerLast, debug);
        if (!own) {
            return excuse("The boards that are dealt have no traps to show.");
        }
        auto& [forest, at] = *own;
        forest.board.set(Board::Field::debug, debug ? 1 : 0);
        if (!debug && forest.shows(at)) {
            reject(
                withPicture("The trap at " + at.name() + " shows. It should look like open ground.",
                            at.row, forest));
        }
        if (const char trap = forest.get(at); debug && !forest.changeBy(at, 'T')) {
            forest.put(at, trap);
            expectShown(forest, at, "a trap");
        }
    }
    expectNoFinding(Finding::traps);
}

} // namespace grading
