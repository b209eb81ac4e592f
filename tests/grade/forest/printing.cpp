// What the forest's assignment requires of printBoard. Its layout is the student's own, so these
// rules change one square of a board that it has dealt, and see what changes in the picture.

#include "forest/Facts.hpp"
#include "forest/Forest.hpp"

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
                      ", it printed the same as with open ground there.");
    }
    return change->place;
}

constexpr Square middle{7, 7};

} // namespace

RULE("printBoard: it shows every square in its place") {
    const Square first = style().first;
    const Square last = style().last;
    const std::vector<Square> corners{first, {first.row, last.col}, {last.row, first.col}, last};
    Forest forest = gameToPrint(corners);
    std::vector<Square> places;
    places.reserve(corners.size());
    for (const Square corner : corners) {
        places.push_back(placeOf(forest, corner, style().food, "food"));
    }
    if (places[1].row != places[0].row || places[1].col - places[0].col < last.col - first.col) {
        forest.reject("The first row is not printed on one line, from left to right.");
    }
    if (places[2].row - places[0].row < last.row - first.row || places[3].row != places[2].row) {
        forest.reject("The last row is not printed on one line, under all the others.");
    }
}

RULE("printBoard: it shows the dog, the exit and the walls") {
    Forest forest = gameToPrint({middle});
    for (const char wall : style().walls) {
        if (!facts().dealsWalls() && !forest.changeBy(middle, wall)) {
            forest.plant(wall, "walls");
        }
        placeOf(forest, middle, wall, "the wall " + nameOf(wall));
    }
    // Some draw an end from its coordinates, whatever the array holds.
    const std::string before = forest.picture();
    forest.board.set(Board::Field::endx, middle.row);
    forest.board.set(Board::Field::endy, middle.col);
    if (style().exit != onlyDrawn &&
        !(forest.picture() != before && contains(before, {style().exit}))) {
        placeOf(forest, middle, style().exit, "the exit");
    }
    forest = gameToPrint({middle});
    if (style().dog != onlyDrawn && !forest.changeBy(middle, style().dog)) {
        const std::string home = forest.picture();
        forest.board.dog().set(Dog::Field::x, middle.row);
        forest.board.dog().set(Dog::Field::y, middle.col);
        if (forest.picture() == home) {
            placeOf(forest, middle, style().dog, "the dog");
        }
    }
}

RULE("printBoard: it prints the dog's strength") {
    Forest forest = gameToPrint({});
    forest.board.dog().set(Dog::Field::strength, 37);
    // A printDog that says nothing has lost its own points, and loses no more here.
    if (!contains(forest.picture(), "37") && facts().printDogPrints) {
        fail("It did not print the strength, which was 37. printBoard should call printDog first.");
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
}

} // namespace grading
