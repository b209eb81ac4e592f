// Learns what the assignment leaves to the student. Each survey is a trial of its own, so a method
// that crashes or is missing only leaves the assignment's own choice in place.

#include "forest/Forest.hpp"

#include <algorithm>

namespace grading {
namespace {

constexpr char untouched = '\1';

std::string without(std::string text, const std::string& unwanted) {
    const auto isUnwanted = [&](char symbol) { return unwanted.find(symbol) != std::string::npos; };
    text.erase(std::remove_if(text.begin(), text.end(), isUnwanted), text.end());
    return text;
}

/// Remembers the symbol that `add` puts on an open board, if it puts any.
void learnAdded(const std::string& fact, const Forest& forest, void (Board::*add)() const) {
    forest.clear({5, 0}, 50);
    (forest.board.*add)();
    const std::string added =
        without(byFrequency(forest.squares()), {forest.open, forest.dog, forest.exit});
    if (!added.empty()) {
        remember(fact, added[0]);
    }
}

} // namespace

SURVEY("Which way round the board is") {
    Forest::at(Forest::Moment::firstMove, [](Forest& forest) {
        const Square start = forest.start(); // as if x were the row
        const Square end = forest.end();
        const bool xIsRow = start.col == 0 && end.col == forest.size - 1;
        const bool xIsColumn = !xIsRow && start.row == 0 && end.row == forest.size - 1;
        // The exit shows if the array has the column first.
        const Square exit = xIsColumn ? Square{end.col, end.row} : end;
        const bool columnComesFirst = (xIsRow || xIsColumn) && forest.get(exit) != 'E' &&
                                      forest.get({exit.col, exit.row}) == 'E';
        remember("unusual", xIsRow || xIsColumn ? 0 : 1);
        remember("xIsColumn", xIsColumn ? 1 : 0);
        remember("columnComesFirst", columnComesFirst ? 1 : 0);
        remember("deals", hasMemoryFault() ? 0 : 1);
    });
}

SURVEY("The symbols for open ground and walls") {
    Forest::with([](Forest& forest) {
        std::string all;
        std::string topRows;
        std::string starts;
        std::string ends;
        for (int deal = 0; deal < 6; ++deal) {
            forest.prepare('m', 2 + deal, 8 - deal);
            forest.fill(untouched);
            forest.board.boardConfig();
            all += forest.squares();
            topRows += forest.squares().substr(0, static_cast<std::size_t>(forest.size));
            starts += forest.get(forest.start());
            ends += forest.get(forest.end());
        }
        const std::string kinds = byFrequency(all);
        if (kinds[0] != untouched) {
            remember("open", kinds[0]);
            remember("unusual", contains(topRows, {kinds[0]}) ? 0 : 1); // a border inside the array
        }
        std::string others{kinds[0], untouched, 'D', 'E', 'F', 'T'};
        for (const auto& [fact, found] : {std::pair("dog", starts), {"exit", ends}}) {
            const char symbol = byFrequency(found)[0];
            if (symbol != untouched && std::count(all.begin(), all.end(), symbol) <= 6) {
                remember(fact, symbol);
                others += symbol;
            }
        }
        const std::string walls = without(kinds, others) + std::string(2, '\0');
        remember("wall1", walls[0]);
        remember("wall2", walls[1]);
    });
}

SURVEY("The symbols that moveDog knows, where boardConfig does not show them") {
    Forest::with([](Forest& forest) {
        const Square from{5, 5};
        if (recall("open", -1) == -1) {
            for (const char guess : std::string("+ .-*")) {
                forest.open = guess;
                forest.clear(from, 50);
                forest.board.moveDog('r');
                if (!(forest.dogAt() == from)) {
                    forest.open = forest.get(from) != forest.dog ? forest.get(from) : guess;
                    remember("open", forest.open);
                    break;
                }
            }
        }
        for (char guess = '!'; guess <= '~' && forest.walls.empty(); ++guess) {
            forest.clear(from, 50);
            forest.put({5, 6}, guess);
            answerWith(noWords);
            forest.board.moveDog('r');
            if (answersGiven() > 0 && guess != forest.exit) { // only a wall brings a question
                remember("wall1", guess);
                return;
            }
        }
    });
}

SURVEY("Whether the dog and the exit are kept in the array, or only drawn") {
    Forest::with([](Forest& forest) {
        forest.prepare('e', 4, 6);
        forest.board.boardConfig();
        const std::string kept = forest.squares();
        forest.board.dog().setName("");
        printed();
        forest.board.printBoard();
        for (const std::string& line : linesOf(printed())) {
            const bool isRow =
                std::none_of(line.begin(), line.end(), [](char c) { return c >= 'a' && c <= 'z'; });
            for (const auto& [fact, symbol] :
                 {std::pair("dog", forest.dog), {"exit", forest.exit}}) {
                if (isRow && contains(line, {symbol}) && !contains(kept, {symbol})) {
                    remember(fact, forest.open);
                }
            }
        }
    });
}

SURVEY("Whether InitAll places the dog and the exit, in place of boardConfig") {
    Forest::at(Forest::Moment::firstMove, [](Forest& forest) {
        remember("dealsEnds",
                 forest.get(forest.start()) == forest.dog && forest.get(forest.end()) == forest.exit
                     ? 1
                     : 0);
    });
}

SURVEY("What a step does in the solution's own game") {
    Forest::at(Forest::Moment::firstMove, [](Forest& forest) {
        // Some change the symbol for open ground as they print it.
        const char ground = byFrequency(forest.squares())[0];
        const Square next{forest.start().row, 1};
        forest.put(next, ground);
        forest.board.moveDog('r');
        const bool moved = forest.dogAt() == next;
        const bool startMoved = forest.start() == next;
        if (moved || startMoved || (forest.dog != forest.open && forest.get(next) == forest.dog)) {
            using Tracker = Forest::Tracker;
            remember("steps", 1);
            remember("ground", recall("open", -1) == -1 || ground == '\0' ? forest.open : ground);
            remember("tracker", static_cast<int>(startMoved ? Tracker::startFields
                                                 : moved    ? Tracker::dogFields
                                                            : Tracker::array));
        }
    });
}

SURVEY("The symbol for food") {
    Forest::with([](Forest& forest) { learnAdded("food", forest, &Board::addFood); });
}

SURVEY("The symbol for a trap") {
    Forest::with([](Forest& forest) { learnAdded("trap", forest, &Board::addTraps); });
}

} // namespace grading
