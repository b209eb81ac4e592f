#include "Board.hpp"
#include "dogforest/Printed.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

using namespace wilds;
using namespace wilds::test;

namespace {

Printed dealt(char level, Seed seed, bool debug) {
    Desk desk("\n", seed);
    const Board board(level, debug);
    return Printed(desk.take());
}

} // namespace

TEST_CASE("Each level deals its walls, food and traps") {
    struct Expected {
        char level;
        int length, food, traps;
    };
    for (const Expected level : {Expected{'e', 9, 20, 14}, {'m', 13, 18, 12}, {'h', 16, 16, 10}}) {
        int horizontal = 0;
        std::set<int> starts;
        std::set<int> exits;
        for (Seed seed = 0; seed < 200; ++seed) {
            const Printed forest = dealt(level.level, seed, true);
            REQUIRE(forest.count("F") == level.food);
            REQUIRE(forest.count("T") == level.traps);
            REQUIRE(forest.dog == forest.start);
            REQUIRE(forest.squares[forest.exit] == 'E');
            starts.insert(forest.start.row);
            exits.insert(forest.exit.row);

            std::map<std::pair<char, int>, int> walls;
            dogforest::forestBounds.forEach([&](Position at) {
                if (const char symbol = forest.squares[at]; symbol == '_' || symbol == '|') {
                    ++walls[{symbol, symbol == '_' ? at.row : at.col}];
                }
            });
            REQUIRE(walls.size() == 10);
            int rows = 0;
            int longest = 0;
            for (const auto& [line, length] : walls) {
                REQUIRE(line.second % 2 == 1);
                rows += line.first == '_' ? 1 : 0;
                longest = std::max(longest, length);
            }
            REQUIRE(longest <= level.length);
            REQUIRE(forest.count("_|") >= 10 * level.length - rows * (10 - rows) - 2);
            horizontal += rows;
        }
        CHECK(isShare(horizontal, 2000, 0.5));
        CHECK(starts.size() == 20);
        CHECK(exits.size() == 20);
    }
}

TEST_CASE("Debug shows the traps and changes nothing else") {
    Printed shown = dealt('m', 4, true);
    dogforest::forestBounds.forEach([&](Position at) {
        shown.squares[at] = shown.squares[at] == 'T' ? ' ' : shown.squares[at];
    });
    CHECK(shown.squares == dealt('m', 4, false).squares);
}

TEST_CASE("An invalid level means easy") {
    CHECK(dealt('x', 4, true).squares == dealt('e', 4, true).squares);
}

TEST_CASE("After quitting at once there is a forest, which fills up and empties") {
    Desk desk("q");
    Board board(true);
    board.printBoard();
    CHECK(Printed(desk.take()).count("F") == 20);
    for (int i = 0; i < 20; ++i) {
        board.addFood();
        board.addTraps();
    }
    board.printBoard();
    const Printed full(desk.take());
    CHECK(full.count(" ") == 0);
    CHECK(full.count("DE") == 2);
    board.boardConfig();
    board.printBoard();
    CHECK(Printed(desk.take()).count("FT") == 0);
}

TEST_CASE("A later round has the next seed and, on an empty line, the last level") {
    Desk desk("h\n" + repeated("u\ny\n\nd\ny\n\n", 100), 11);
    const Board board(true);
    const std::string text = desk.take();
    const std::string second = text.substr(text.find("Play again?"));
    const Printed forest(second.substr(0, second.find("Move (")));
    CHECK(forest.strength == 50);
    CHECK(forest.squares == dealt('h', nextSeed(11), true).squares);
}

TEST_CASE("A forest is dealt walls first, then food, then traps") {
    Desk desk("q");
    Board board(true);
    desk.session.dice() = Dice(4);
    board.boardConfig();
    board.addFood();
    board.addTraps();
    board.printBoard();
    CHECK(Printed(desk.take()).squares == dealt('e', 4, true).squares);
}
