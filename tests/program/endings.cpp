#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds::test;

TEST_CASE("No key that plays, and no stray line, dismisses the card") {
    // Any other choice would leave nothing to undo.
    for (const std::string keyset : {"udlr", "vi", "wasd"}) {
        Seat seat("dinos --seed 1 --keyset " + keyset);
        seat.send("\x1B[B\x1B[B\x1B[1;2A udlrhjkwasfxyn.+0123456789\rz");
        CHECK(has(seat.see("taken back"), "Turns      0"));
        CHECK(occurrences(contentsOf(seat.home().files().at(0)), "\n") == 10);
    }
    Seat seat("dinos --seed 1");
    seat.send("d\nsu\n\nn\nno\nyes\nhunt\nundo\n");
    CHECK(has(seat.see("taken back"), "Turns      0"));
    CHECK(occurrences(contentsOf(seat.home().files().at(0)), "\n") == 10);
}

TEST_CASE("The card of a forest whose level was asked for asks again only for a new game") {
    Seat seat("dogforest --seed 70 --keys");
    const std::string losing = repeated("ry", 8) + "r";
    seat.send("h" + losing + "t");
    CHECK(has(seat.see("practice\n"), "Level      hard"));
    seat.send(losing + "g");
    seat.see("m: medium");
    seat.send("\r");
    CHECK(has(seat.see("Moves      0"), "Level      hard"));
}

TEST_CASE("A watched game's review hands the game to the player") {
    Seat seat("dinos --mini --bot random --seed 1");
    seat.send("++++++");
    seat.see("this deal again");
    seat.send("v\x1B[Hp");
    CHECK(has(seat.see("counts as assisted"), "s then arrow"));
    seat.send(" q");
    seat.finish();
    CHECK(loaded(seat.home().files().at(0)).credit.caveats() == ", assisted, practice");
}

TEST_CASE("The card deals the same game again, or a new one") {
    for (const bool valley : {true, false}) {
        const std::string losing = valley ? "\x1B[B" : repeated("ry", 8) + "r";
        const std::string seed = valley ? "Seed       1\n" : "Seed       70\n";
        Seat seat(valley ? "dinos --seed 1 --keys" : "dogforest --level h --seed 70 --keys");
        seat.send(losing);
        seat.see("You lose");
        seat.send("t");
        CHECK(has(seat.see("s      0"), seed));
        CHECK(has(seat.screen().text(), ", practice"));
        seat.send(losing);
        seat.see("You lose");
        seat.send("g");
        CHECK_FALSE(has(seat.see("s      0"), seed));
        CHECK(seat.home().files().size() == 2);
    }
}

TEST_CASE("Without the full screen, a terminal offers undo after a death, by name") {
    for (const std::string style : {"--plain", "--describe --keys"}) {
        for (const bool valley : {true, false}) {
            Seat seat((valley ? "dinos --seed 1 " : "dogforest --level h --seed 70 ") + style);
            seat.send(valley ? "d\nz\n" : repeated("r y ", 8) + "r\n");
            seat.await(valley ? "Type y to undo" : "Type undo to go back");
            seat.send("undo\nq\n");
            CHECK(seat.finish().status == 0);
            CHECK_FALSE(loaded(seat.home().files().at(0)).outcome);
        }
    }
}

TEST_CASE("A hunt is summed up, stops at a key, and is refused when threatened") {
    Seat seat("dinos --seed 5 --keys");
    seat.send("h");
    CHECK(has(seat.see("Hunted 1 turn: 0 hits."), "[D]@"));
    seat.send("h");
    CHECK(has(seat.see("You cannot hunt"), "Turns      1\n"));

    Seat stopped("dinos --rows 20 --cols 40 --dinos 3 --seed 1 --keys");
    stopped.send("hu");
    CHECK(has(stopped.see("Hunted 1 turn"), "Turns      1\n"));
}

TEST_CASE("A hunt stops after 500 turns") {
    int limited = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const Finished result =
            run({wordsOf("dinos --describe --rows 20 --cols 40 --dinos 3 --seed " +
                         std::to_string(seed))},
                "hunt\n");
        const int turns = std::stoi(result.out.substr(result.out.rfind("after ") + 6));
        CHECK(turns <= 500);
        limited += turns == 500 ? 1 : 0;
    }
    CHECK(limited > 0);
}

TEST_CASE("A win's card gives a new best only when there is one") {
    const auto card = [](const Household& home, const std::string& game) {
        // Typing what the advisor would is no hint.
        const wilds::PlayedGame won = playedByBot(game, parsed(game).seed.value());
        std::string lines;
        wilds::playBack(
            *won.entry, won.deal,
            [&](std::size_t index, const wilds::Question& question, const wilds::View&) {
                lines += std::string(question.nameOf(won.history.at(index).value())) + '\n';
                return won.history.at(index);
            });
        Seat seat(game, home.environment());
        seat.send(lines);
        return seat.see("You win.");
    };
    const Household home;
    CHECK(has(card(home, "dogforest --level e --seed 1"), "Your first win in the easy forest!"));
    const std::string best = card(home, "dogforest --level e --seed 3");
    CHECK(has(best, "Your best in the easy forest!"));
    CHECK(has(best, "Par 66, choices 0, luck +29."));
    CHECK_FALSE(has(card(home, "dogforest --level e --seed 2"), "Your best"));
    CHECK(has(card(home, "dinos --mini --seed 1"), "You survived "));
    CHECK(has(card(home, "dinos --mini --seed 2"), "2 wins in a row, your longest run!"));
}
