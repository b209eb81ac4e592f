// What the forest's assignment requires of the methods that deal a board. Each is called by itself,
// on a board of the solution's own, and a failure counts once its own games show it too.

#include "forest/Facts.hpp"
#include "forest/Forest.hpp"

#include <algorithm>
#include <set>

namespace grading {
namespace {

using Method = void (Board::*)() const;
using Test = std::function<bool(const Forest&)>;

constexpr char stale = '?';

/// `isShown` says whether the solution's own games have the fault that a method showed by itself.
[[noreturn]] void confirm(const std::string& why, bool isShown) {
    if (!isShown) {
        needsLook("A method fails when it is called by itself, but that does not happen in "
                  "the games that InitAll deals.",
                  why);
    }
    fail(why);
}

/// Whether any of its own games passes the test. With a level, only games at that one count.
bool anyOwnGame(const Test& test, std::optional<char> level = std::nullopt) {
    return std::any_of(ownDeals().begin(), ownDeals().end(), [&](Deal deal) {
        const std::optional<Board> game =
            deal.level == level.value_or(deal.level) ? dealGame(deal) : std::nullopt;
        return game && test(Forest(*game, deal));
    });
}

/// The playable squares for which that holds.
std::set<Square> squaresWhere(const Forest& forest, const std::function<bool(char)>& holds) {
    std::set<Square> squares;
    for (int row = style().first.row; row <= style().last.row; ++row) {
        for (int col = style().first.col; col <= style().last.col; ++col) {
            if (holds(forest.get({row, col}))) {
                squares.insert({row, col});
            }
        }
    }
    return squares;
}

std::set<Square> wallsOf(const Forest& forest) {
    return squaresWhere(forest, [](char symbol) { return style().isWall(symbol); });
}

/// It calls boardConfig even if that is known not to work, so that the reason is given.
Forest reconfigured(std::optional<char> level = std::nullopt) {
    Forest forest = Forest::dealt();
    if (level) {
        forest.board.set(Board::Field::level, *level);
    }
    forest.call(&Board::boardConfig);
    return forest;
}

/// A square of the board that is left over from before. One of the border may be, if it is never
/// shown.
std::optional<Square> staleSquare(Forest forest) {
    for (const Square at : forest.find(stale)) {
        if (style().isPlayable(at)) {
            return at;
        }
    }
    const std::vector<Square> rest = forest.find(stale);
    if (rest.empty() || !facts().prints) {
        return std::nullopt;
    }
    const std::string picture = forest.picture();
    for (const Square at : rest) {
        forest.put(at, '!');
    }
    return forest.picture() != picture ? std::optional(rest[0]) : std::nullopt;
}

/// What is wrong with its two ends. Empty if nothing is.
std::string faultInEnds(const Forest& forest) {
    const Style& known = style();
    const auto valuesOf = [&](Board::Field x, Board::Field y) {
        return std::to_string(forest.board.get(x)) + " and " + std::to_string(forest.board.get(y));
    };
    const std::vector<Square> dogs =
        known.dog == onlyDrawn ? std::vector{forest.dogAt()} : forest.find(known.dog);
    if (dogs.empty() || !forest.isInArray(dogs[0])) {
        return "the dog was not on the board. startx and starty were " +
               valuesOf(Board::Field::startx, Board::Field::starty);
    }
    if (dogs[0].col > known.first.col + 1) {
        return "the dog was at " + dogs[0].name() + ", which is not on the left side";
    }
    if (known.exit != onlyDrawn && forest.find(known.exit).empty()) {
        return "there was no exit on the board. endx and endy were " +
               valuesOf(Board::Field::endx, Board::Field::endy);
    }
    if (forest.exitAt().col < known.last.col - 1) {
        return "the exit was at " + forest.exitAt().name() + ", which is not on the right side";
    }
    return "";
}

struct Adding {
    Method add;
    const char* what;
    char symbol;

    std::size_t countIn(const Forest& forest) const { return forest.find(symbol).size(); }
};

Adding addingFood() {
    return {&Board::addFood, "food", style().food};
}

Adding addingTraps() {
    return {&Board::addTraps, "traps", style().trap};
}

/// A board to which it has added something.
struct Added {
    Forest forest;
    std::vector<std::string> bare; ///< its rows before that
};

/// Ends the trial if it adds nothing to the array, at any level.
Added requireAdding(const Adding& adding) {
    for (std::size_t game = 0; game < 2 * levels.size(); ++game) {
        Forest forest = Forest::configured();
        const std::vector<std::string> bare = forest.rows();
        const auto* bytes = static_cast<const char*>(forest.board.object);
        const std::string memory(bytes, Board::bytes());
        forest.call(adding.add);
        if (forest.rows() != bare) {
            return {forest, bare};
        }
        std::size_t changed = 0;
        for (std::size_t byte = 0; byte < memory.size(); ++byte) {
            changed += bytes[byte] != memory[byte] ? 1U : 0U;
        }
        if (changed > sizeof(int)) { // a count of them would change a byte or two
            needsLook(std::string("It keeps its ") + adding.what +
                      " somewhere other than in the board array.");
        }
    }
    confirm(std::string("It added no ") + adding.what + " to the board.",
            !anyOwnGame([&](const Forest& game) { return adding.countIn(game) > 0; }));
}

void expectAdds(const Adding& adding) {
    requireAdding(adding);
    for (const char level : levels) {
        std::size_t most = 0;
        for (int game = 0; game < 3; ++game) {
            Forest forest = Forest::configured();
            const std::size_t before = adding.countIn(forest);
            forest.board.set(Board::Field::level, level);
            forest.call(adding.add);
            most =
                std::max(most, adding.countIn(forest) - std::min(before, adding.countIn(forest)));
        }
        const auto isFair = [](std::size_t count) { return count >= 2 && count <= 200; };
        if (!isFair(most)) {
            confirm(std::string("At level '") + level + "' it put " + adding.what + " on " +
                        std::to_string(most) + " squares.",
                    !anyOwnGame([&](const Forest& game) { return isFair(adding.countIn(game)); },
                                level));
        }
    }
}

void expectScattered(const Adding& adding) {
    auto [forest, bare] = requireAdding(adding);
    const std::vector<std::string> once = forest.rows();
    forest.restore(bare);
    forest.call(adding.add);
    if (forest.rows() == once) {
        std::set<Square> places;
        std::size_t most = 0;
        const auto varies = [&](const Forest& game) {
            const std::vector<Square> found = game.find(adding.symbol);
            places.insert(found.begin(), found.end());
            most = std::max(most, found.size());
            return places.size() > 3 * most;
        };
        confirm("Two calls on the same board chose the same squares.", !anyOwnGame(varies));
    }
}

void expectSparesEnds(const Adding& adding) {
    requireAdding(adding);
    for (int game = 0; game < 9; ++game) {
        Forest forest = Forest::configured();
        const std::vector<std::string> bare = forest.rows();
        for (const auto& [symbol, what] :
             {std::pair(style().dog, "the dog"), {style().exit, "the exit"}}) {
            for (const Square at : forest.find(symbol)) {
                for (int call = 0; call < 40; ++call) {
                    forest.call(adding.add);
                    if (forest.get(at) != symbol) {
                        confirm("It put " + nameOf(forest.get(at)) + " on " + what + ", at " +
                                    at.name() + ". Add only to a square that is open.",
                                anyOwnGame([end = symbol](const Forest& own) {
                                    return own.find(end).empty();
                                }));
                    }
                    forest.restore(bare);
                }
            }
        }
    }
    if (!facts().dog || !facts().exit) {
        excuse("The board has no dog or no exit for it to cover.");
    }
}

} // namespace

RULE("boardConfig: it sets every square") {
    Forest forest = Forest::dealt();
    fillGround(forest.board, stale);
    forest.call(&Board::boardConfig);
    if (const std::optional<Square> at = staleSquare(forest)) {
        const std::optional<Board> own = dealGame(ownDeals()[0], stale);
        confirm("The square " + at->name() + " still held what it held before the call.",
                !own || staleSquare(Forest(*own, ownDeals()[0])));
    }
}

RULE("boardConfig: it puts the dog at the start and the exit at the end") {
    std::set<Square> exits;
    std::set<int> rows;
    for (int game = 0; game < 120; ++game) {
        Forest forest = Forest::dealt();
        exits.insert(forest.exitAt());
        rows.insert(forest.board.get(Board::Field::endx));
        forest.call(&Board::boardConfig);
        std::string fault = faultInEnds(forest);
        if (fault.empty()) {
            continue;
        }
        const auto hasFault = [&](const Forest& own) {
            return !(fault = faultInEnds(own)).empty();
        };
        if (anyOwnGame(hasFault)) {
            fail("After the board was dealt, " + fault + '.');
        }
        return; // another method puts them there, in every game
    }
    if (exits.size() == 1 && rows.size() > 1) {
        fail("The exit is at " + exits.begin()->name() + " in every game, whatever endx is.");
    }
}

RULE("boardConfig: it builds walls at every level") {
    const auto hasWalls = [](const Forest& forest) { return wallsOf(forest).size() >= 5; };
    for (const char level : levels) {
        if (!hasWalls(reconfigured(level)) && !hasWalls(reconfigured(level))) {
            confirm(std::string("At level '") + level + "' it built no walls, or hardly any.",
                    !anyOwnGame(hasWalls, level));
        }
    }
}

RULE("boardConfig: the walls are random") {
    Forest forest = reconfigured();
    const std::set<Square> first = wallsOf(forest);
    for (int call = 0; call < 3; ++call) {
        forest.call(&Board::boardConfig);
        if (wallsOf(forest) != first) {
            return;
        }
    }
    // Food and traps may cover a few walls, but they cannot make a wall of open ground.
    const std::set<Square> open =
        squaresWhere(forest, [](char symbol) { return symbol == style().open; });
    const auto differs = [&](const Forest& own) {
        const std::set<Square> walls = wallsOf(own);
        return std::count_if(walls.begin(), walls.end(),
                             [&](Square at) { return open.count(at) > 0; }) > 4;
    };
    confirm(first.empty() ? "It built no walls." : "Four calls built the same walls.",
            !anyOwnGame(differs, ownDeals()[0].level));
}

RULE("addFood: it adds food at every level") {
    expectAdds(addingFood());
}

RULE("addFood: the places are random") {
    expectScattered(addingFood());
}

RULE("addFood: it never covers the dog or the exit") {
    expectSparesEnds(addingFood());
}

RULE("addTraps: it adds traps at every level") {
    if (style().trap == style().food) {
        fail("A trap has the same symbol as food: " + nameOf(style().food) + '.');
    }
    expectAdds(addingTraps());
}

RULE("addTraps: the places are random") {
    expectScattered(addingTraps());
}

RULE("addTraps: it never covers the dog or the exit") {
    expectSparesEnds(addingTraps());
}

} // namespace grading
