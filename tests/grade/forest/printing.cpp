// What the forest's assignment requires of printBoard. Its layout is the student's own, so these
// rules change one square of a board that it has dealt, and see what changes in the picture.

#include "forest/Facts.hpp"
#include "forest/Screen.hpp"
#include "forest/playing.hpp"
#include "trial/calls.hpp"

#include <algorithm>

namespace grading {
namespace {

/// A game in which those squares hold neither the dog nor the exit.
Forest gameToPrint(const std::vector<Square>& squares) {
    Forest forest = Forest::dealt();
    const auto isEnd = [&](Square at) { return at == forest.dogAt() || at == forest.exitAt(); };
    for (int game = 0; game < 20 && std::any_of(squares.begin(), squares.end(), isEnd); ++game) {
        forest = Forest::dealt();
    }
    const std::string picture = forest.picture();
    if (picture.empty()) {
        fail("printBoard printed nothing.");
    }
    if (forest.picture() != picture) {
        needsLook("printBoard prints something different each time for the same board.");
    }
    return forest;
}

Square placeOf(Forest& forest, Square at, char symbol, const std::string& what) {
    const std::optional<Change> change = forest.changeBy(at, symbol);
    if (!change) {
        forest.reject("With " + what + " at " + at.name() +
                      ", it printed the same as with open ground there.\n" +
                      rowsAround(at.row, forest));
    }
    return change->place;
}

} // namespace

RULE("printBoard: it shows every square in its place") {
    const Square first = style().first;
    const Square last = style().last;
    const std::vector<Square> corners{first, {first.row, last.col}, {last.row, first.col}, last};
    Forest forest = gameToPrint(corners);
    for (const Square corner : corners) {
        placeOf(forest, corner, style().food, "food");
    }
    for (const Move& move : {right, down}) {
        std::optional<Square> before;
        for (Square at = move.dir == right.dir ? Square{middle.row, first.col}
                                               : Square{first.row, middle.col};
             style().isPlayable(at); at = move.from(at)) {
            if (at == forest.dogAt() || at == forest.exitAt()) {
                continue;
            }
            const Square place = placeOf(forest, at, style().food, "food");
            if (before &&
                !(*before < place && (place.row == before->row) == (move.dir == right.dir))) {
                forest.reject("The square " + at.name() + " is not printed " +
                              (move.dir == right.dir ? "to the right of" : "under") +
                              " the one before it.");
            }
            before = place;
        }
    }
    expectNoFinding(Finding::squares);
}

RULE("printBoard: it shows the dog, the exit and the walls") {
    Forest forest = gameToPrint({middle});
    for (const char wall : style().walls) {
        if (!facts().dealsWalls() && !forest.changeBy(middle, wall)) {
            forest.plant(wall, "walls");
        }
        placeOf(forest, middle, wall, "the wall " + nameOf(wall));
    }
    const Screen screen = Screen::of(forest).value_or(Screen());
    if (screen.exit.empty() && style().exit != onlyDrawn) {
        placeOf(forest, middle, style().exit, "the exit");
    }
    if (screen.dog.empty() && style().dog != onlyDrawn) {
        placeOf(forest, middle, style().dog, "the dog");
    }
    expectNoFinding(Finding::ends);
}

RULE("printBoard: it prints the dog's strength") {
    Forest forest = gameToPrint({});
    forest.board.dog().set(Dog::Field::strength, 37);
    const int calls = timesCalled("printDog");
    if (!contains(forest.picture(), "37")) {
        if (timesCalled("printDog") == calls) {
            fail("It did not print the strength, which was 37. printBoard should call printDog "
                 "first.");
        }
        excuse("It calls printDog, but the right strength is not printed.");
    }
}

RULE("printBoard: traps show in debug mode, and only then") {
    if (facts().trapsNeedDebug) {
        fail("With debug off, addTraps adds no traps at all. They should be there, and printBoard "
             "should hide them.");
    }
    Forest forest = gameToPrint({middle});
    if (!facts().dealsTraps && facts().trapsReturn) {
        forest.plant(style().trap, "traps");
    }
    forest.board.set(Board::Field::debug, 0);
    if (const std::optional<Change> change = forest.changeBy(middle, style().trap)) {
        forest.reject("With debug off, a trap is printed as " + nameOf(change->after) +
                      ". It should look like open ground, which is " + nameOf(change->before) +
                      '.');
    }
    forest.board.set(Board::Field::debug, 1);
    // Some keep a trap that shows under another symbol.
    if (!forest.changeBy(middle, style().trap) && !forest.changeBy(middle, 'T')) {
        forest.reject("With debug on, a trap looks like open ground. It should show.");
    }
    expectNoFinding(Finding::traps);
}

} // namespace grading
