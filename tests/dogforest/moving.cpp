#include "Board.hpp"
#include "dogforest/Printed.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>

using namespace wilds;
using namespace wilds::test;

namespace {

/// What the rules say a move meets: a square's symbol, or "edge", "weak", "yes" or "no".
std::string encounter(const Printed& was, Position to, bool knock) {
    if (to.row < 0 || to.row > 19 || to.col < 0 || to.col > 19) {
        return "edge";
    }
    std::string symbol(1, was.squares[to]);
    if (!has("_|", symbol)) {
        return symbol;
    }
    if (was.strength <= 6) {
        return "weak";
    }
    return knock ? "yes" : "no";
}

using Changes = std::map<std::string, std::multiset<int>>;

/// Plays one round at random, checks each board, and notes each change in strength.
void playRound(Seed seed, Changes& changes) {
    Desk desk("\nq", seed);
    Board board('m', "fido", true);
    Printed was(desk.take());
    Dice whim(seed);
    for (bool going = true; going;) {
        const Direction toward = was.dog.row < was.exit.row   ? Direction::down
                                 : was.dog.row > was.exit.row ? Direction::up
                                                              : Direction::right;
        const Direction way = whim.roll(0, 7) == 0 ? directions[indexOf(whim.roll(0, 3))] : toward;
        const Position to = beside(was.dog, way);
        const bool knock = whim.roll(0, 3) > 0;
        const std::string met = encounter(was, to, knock);
        desk.type(knock ? "yes" : "no");
        going = board.moveDog(letterOf(way));
        REQUIRE(has(desk.take(), "Do you want to knock down that wall?\n") ==
                (met == "yes" || met == "no"));

        board.printBoard();
        const Printed now(desk.take());
        if (met != "edge" && met != "weak" && met != "no") {
            was.squares[was.dog] = ' ';
            was.squares[to] = 'D';
        }
        const int change = now.strength - was.strength;
        REQUIRE(now.squares == was.squares);
        REQUIRE(going == (now.strength > 0 && met != "E"));
        REQUIRE(occurrences(now.under, "\n") == (met == " " ? 0 : 1));
        REQUIRE((met == " " || change == 0 || has(now.under, std::to_string(std::abs(change)))));
        changes[met].insert(change);
        was = now;
    }
    REQUIRE_FALSE(board.moveDog('l'));
    board.printBoard();
    REQUIRE(Printed(desk.take()).squares == was.squares);
}

std::string transcript(Seed seed, const std::string& input) {
    Desk desk(input, seed);
    const Board board('m', "fido", true);
    return desk.take();
}

/// The first seed whose forest has `symbols` to the right of the dog.
Seed seedWith(std::string_view symbols) {
    for (Seed seed = 0;; ++seed) {
        const Printed forest(transcript(seed, "m"));
        std::string ahead;
        for (int col = 1; ahead.size() < symbols.size(); ++col) {
            ahead += forest.squares[{forest.dog.row, col}];
        }
        if (ahead == symbols) {
            return seed;
        }
    }
}

} // namespace

TEST_CASE("Every move in the forest has its cost and its effect") {
    Changes changes;
    for (Seed seed = 0; seed < 600; ++seed) {
        playRound(seed, changes);
    }
    const std::map<std::string, int> fixed{{" ", -2},   {"E", 0},    {"edge", 0},
                                           {"weak", 0}, {"yes", -6}, {"no", -1}};
    for (const auto& entry : fixed) {
        const auto& seen = changes[entry.first];
        CHECK(std::set(seen.begin(), seen.end()) == std::set{entry.second});
    }
    for (const int sign : {1, -1}) {
        const auto& seen = changes[sign > 0 ? "F" : "T"];
        CHECK(std::set(seen.begin(), seen.end()).size() == 16);
        for (int amount = 2; amount <= 17; ++amount) {
            CHECK(seen.contains(sign * amount));
            CHECK(isShare(static_cast<double>(seen.count(sign * amount)),
                          static_cast<double>(seen.size()), 1.0 / 16));
        }
    }
}

TEST_CASE("moveDog with a bad letter changes nothing") {
    Desk desk("e q");
    Board board(true);
    const Printed before(desk.take());
    CHECK(board.moveDog('x'));
    CHECK(desk.take().empty());
    board.printBoard();
    CHECK(Printed(desk.take()).squares == before.squares);
}

TEST_CASE("A run goes on past food, and stops at a trap or a question") {
    CHECK(Printed(transcript(seedWith("F  "), "m rrr")).dog.col == 3);
    CHECK(Printed(transcript(seedWith("T  "), "m rrr")).dog.col == 1);
    CHECK(Printed(transcript(seedWith("T  "), "m rrr rr")).dog.col == 3);
    CHECK(Printed(transcript(seedWith("|  "), "m rrr yes")).dog.col == 1);
}

TEST_CASE("Quitting or end of input at any question says goodbye at once") {
    const Seed seed = seedWith("|");
    const std::map<std::string, std::string> questions{
        {"", "What level of difficulty do you want (e, m, or h)?\n"},
        {"m\n", "Move (u, d, l, r) \n"},
        {"m r\n", "Do you want to knock down that wall?\n"},
        {"m r y r\n" + repeated("lr", 60) + '\n', "Play again? \n"}};
    for (const auto& entry : questions) {
        const std::string text = transcript(seed, entry.first);
        CHECK(text.ends_with(entry.second + "Thanks for playing!\n"));
        CHECK(transcript(seed, entry.first + "quit\nm r") == text);
    }
}
