// What the forest's assignment requires of the methods that deal a board and print it.

#include "forest/Forest.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace grading {
namespace {

using Adder = void (Board::*)() const;

constexpr char oldSymbol = '?';

/// Calls boardConfig as InitAll would, on a board that is open unless `old` is given.
void configure(const Forest& forest, int deal, std::optional<char> old = std::nullopt) {
    forest.prepare(levels.at(static_cast<std::size_t>(deal % 3)), deal % forest.size,
                   deal * 7 % forest.size);
    forest.fill(old.value_or(forest.open));
    forest.board.boardConfig();
}

/// The board after `add` on an open one.
std::string afterAdding(const Forest& forest, Adder add, char level, int row = 5) {
    forest.clear({row, 0}, 50, forest.size - 1 - row);
    forest.board.set(Board::Field::level, level);
    const std::string squares = forest.squares();
    const std::string memory(static_cast<const char*>(forest.board.object), Board::bytes());
    (forest.board.*add)();
    const std::string now(static_cast<const char*>(forest.board.object), Board::bytes());
    std::size_t changed = 0;
    for (std::size_t byte = 0; byte < now.size(); ++byte) {
        changed += now[byte] != memory[byte] ? 1U : 0U;
    }
    // A count of them would change a byte or two.
    if (forest.squares() == squares && changed > sizeof(int)) {
        needsLook("It keeps what it adds somewhere other than in the board array.");
    }
    return forest.squares();
}

void expectAdds(const std::string& what, const Forest& forest, Adder add, char symbol) {
    for (const char level : levels) {
        const std::string squares = afterAdding(forest, add, level);
        const auto count = std::count(squares.begin(), squares.end(), symbol);
        if (count < 2 || count > forest.size * forest.size / 2) {
            fail("On an open board at level '" + std::string{level} + "', it added " + what +
                 " on " + std::to_string(count) + " squares.");
        }
    }
}

void expectScattered(const Forest& forest, Adder add) {
    if (afterAdding(forest, add, 'm') == afterAdding(forest, add, 'm')) {
        fail("Two calls on the same open board gave the same board.");
    }
}

void expectSparesEnds(const Forest& forest, Adder add) {
    std::string kinds;
    for (int deal = 0; deal < 400; ++deal) {
        const char level = levels.at(static_cast<std::size_t>(deal % 3));
        kinds += byFrequency(afterAdding(forest, add, level, deal % forest.size));
        if (forest.dog != forest.open) {
            expect("the dog's square afterwards", forest.get(forest.start()), forest.dog);
        }
        if (forest.exit != forest.open) {
            expect("the exit's square afterwards", forest.get(forest.end()), forest.exit);
        }
    }
    if (kinds.find_first_not_of({forest.open, forest.dog, forest.exit}) == std::string::npos) {
        fail("It never added anything.");
    }
}

std::string pictureOf(const Forest& forest) {
    printed();
    forest.board.printBoard();
    return printed();
}

/// An open board, which must print the same every time for a difference to mean anything.
std::string openPicture(const Forest& forest, bool debug = false) {
    forest.clear({5, 0}, 37);
    forest.board.set(Board::Field::debug, debug ? 1 : 0);
    std::string picture = pictureOf(forest);
    if (pictureOf(forest) != picture) {
        needsLook("printBoard prints something different each time for the same board.");
    }
    return picture;
}

/// The line and the column at which the picture changes when that square holds the symbol.
Square placeOf(const Forest& forest, Square at, char symbol, const std::string& what) {
    const std::string before = openPicture(forest);
    forest.put(at, symbol);
    const std::string after = pictureOf(forest);
    if (after == before) {
        fail("With " + what + " at " + at.name() +
             ", it printed the same as with open ground there.");
    }
    const std::string same(
        after.begin(),
        std::mismatch(after.begin(), after.end(), before.begin(), before.end()).first);
    return {static_cast<int>(std::count(same.begin(), same.end(), '\n')),
            static_cast<int>(same.size() - (same.rfind('\n') + 1))};
}

} // namespace

RULE("boardConfig: it sets every square") {
    Forest::with([](Forest& forest) {
        configure(forest, 4, oldSymbol);
        const auto place = static_cast<int>(forest.squares().find(oldSymbol));
        if (place >= 0) {
            fail("The square " + square(place / forest.size, place % forest.size) +
                 " still holds what it held before.");
        }
    });
}

RULE("boardConfig: it puts the dog at the start and the exit at the end") {
    Forest::with([](Forest& forest) {
        configure(forest, 4);
        const std::string squares = forest.squares();
        if (recall("dealsEnds", 0) != 0 &&
            !(contains(squares, {forest.dog}) && contains(squares, {forest.exit}))) {
            return; // InitAll does it
        }
        for (int deal = 0; deal < 200; ++deal) {
            configure(forest, deal);
            if (forest.dog != forest.open) {
                expect("the start's square, " + forest.start().name(), forest.get(forest.start()),
                       forest.dog);
            }
            if (forest.exit != forest.open) {
                expect("the end's square, " + forest.end().name(), forest.get(forest.end()),
                       forest.exit);
            }
        }
    });
}

RULE("boardConfig: it builds walls at every level") {
    Forest::with([](Forest& forest) {
        for (int deal = 0; deal < 3; ++deal) {
            configure(forest, deal);
            const std::string squares = forest.squares();
            const auto isWall = [&](char symbol) { return contains(forest.walls, {symbol}); };
            if (std::count_if(squares.begin(), squares.end(), isWall) < 5) {
                fail(std::string("At level '") + levels.at(static_cast<std::size_t>(deal)) +
                     "' it built no walls, or hardly any.");
            }
        }
    });
}

RULE("boardConfig: the walls are random") {
    Forest::with([](Forest& forest) {
        std::set<std::string> boards;
        for (int deal = 0; deal < 4; ++deal) {
            configure(forest, 1);
            std::string squares = forest.squares();
            std::replace_if(
                squares.begin(), squares.end(),
                [&](char symbol) { return !contains(forest.walls, {symbol}); }, ' ');
            boards.insert(squares);
        }
        expect("whether four calls gave more than one set of walls", boards.size() > 1, true);
    });
}

RULE("printBoard: it shows every square in its place") {
    Forest::with([](Forest& forest) {
        const int last = forest.size - 1;
        const auto place = [&](int row, int col) {
            return placeOf(forest, {row, col}, forest.food, "food");
        };
        const Square first = place(0, 0);
        const Square right = place(0, last);
        const Square below = place(last, 0);
        const Square far = place(last, last);
        expect("whether the first row is printed on one line, from left to right",
               right.row == first.row && right.col >= first.col + last, true);
        expect("whether the last row is printed under all the others",
               below.row >= first.row + last && far.row == below.row, true);
    });
}

RULE("printBoard: it shows the dog, the exit and the walls") {
    Forest::with([](Forest& forest) {
        for (const char wall : forest.walls) {
            placeOf(forest, {7, 7}, wall, "a wall");
        }
        if (forest.exit != forest.open) {
            placeOf(forest, {3, forest.size - 1}, forest.open, "no exit");
        }
        const std::string before = openPicture(forest);
        forest.clear({6, 6}, 37);
        const std::string moved = pictureOf(forest);
        forest.clear({6, 7}, 37);
        expect("whether the picture changes when the dog is elsewhere",
               pictureOf(forest) != moved && moved != before, true);
    });
}

RULE("printBoard: it prints the dog's strength") {
    Forest::with([](Forest& forest) {
        // A printDog that says nothing has lost its own points, and loses no more here.
        const std::string picture = openPicture(forest);
        if (!contains(picture, "37") && (recall("printDog", 0) != 0 || picture.empty())) {
            fail("It did not print the strength, which was 37. Call printDog first.");
        }
    });
}

RULE("printBoard: traps show in debug mode, and only then") {
    Forest::with([](Forest& forest) {
        const std::string hidden = openPicture(forest);
        forest.put({7, 7}, forest.trap);
        expectLines("with debug off, a trap at (7,7) must look like open ground", pictureOf(forest),
                    hidden);

        const std::string open = openPicture(forest, true);
        forest.put({7, 7}, forest.trap);
        forest.put({8, 8}, 'T'); // some keep a trap that shows under another symbol
        expect("whether a trap shows with debug on", pictureOf(forest) != open, true);
    });
}

RULE("addFood: it adds food at every level") {
    Forest::with([](Forest& forest) { expectAdds("food", forest, &Board::addFood, forest.food); });
}

RULE("addFood: the places are random") {
    Forest::with([](Forest& forest) { expectScattered(forest, &Board::addFood); });
}

RULE("addFood: it never covers the dog or the exit") {
    Forest::with([](Forest& forest) { expectSparesEnds(forest, &Board::addFood); });
}

RULE("addTraps: it adds traps at every level") {
    Forest::with([](Forest& forest) {
        expect("whether traps have the same symbol as food", forest.trap == forest.food, false);
        expectAdds("traps", forest, &Board::addTraps, forest.trap);
    });
}

RULE("addTraps: the places are random") {
    Forest::with([](Forest& forest) { expectScattered(forest, &Board::addTraps); });
}

RULE("addTraps: it never covers the dog or the exit") {
    Forest::with([](Forest& forest) { expectSparesEnds(forest, &Board::addTraps); });
}

} // namespace grading
