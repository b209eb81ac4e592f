#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/play.hpp"

using namespace wilds::test;

TEST_CASE("A replay plays by itself, has help, and saves nothing") {
    Seat seat({"wilds", "replay", fixtureFile("valley-won")}, {}, {});
    seat.see("Playing");
    seat.send("+++");
    CHECK(has(seat.see("the end, after 8"), "You win."));
    seat.send("?");
    seat.see("a tenth of the game");
    seat.send("q");
    seat.see("the end, after 8");
    seat.send("q");
    CHECK(seat.finish().status == 0);
    CHECK(seat.terminalIsRestored());
    CHECK(seat.home().files().empty());
}

TEST_CASE("With --no-save, playing on from a review writes no file") {
    Seat seat({"wilds", "review", fixtureFile("valley-won")}, {{"WILDS_OPTIONS", "--no-save"}}, {});
    seat.send(",4\rp");
    seat.see("Turns      3");
    seat.send("q");
    CHECK(seat.finish().status == 0);
    CHECK(seat.home().files().empty());
}

TEST_CASE("Playing from a review makes a new, assisted game, and leaves the file alone") {
    const Folder folder;
    const std::string text = contentsOf(fixtureFile("valley-won"));
    store(folder / "game", text);
    Seat seat("wilds review " + folder / "game");
    seat.see("Accuracy");
    seat.send(",4\rp");
    seat.see("Turns      3");
    seat.send("q");
    CHECK(seat.finish().status == 0);
    CHECK(contentsOf(folder / "game") == text);
    const wilds::VerifiedGame branch = loaded(seat.home().files().at(0));
    CHECK(branch.result() == "unfinished after 3 turns, assisted, practice");
    CHECK(branch.deal.seed == 185);
}

TEST_CASE("The card opens the review, and comes back or plays on from it") {
    for (const bool valley : {true, false}) {
        Seat seat(valley ? "dinos --seed 1 --keys" : "dogforest --level h --seed 70 --keys");
        seat.send(valley ? "d" : repeated("ry", 8) + "r");
        seat.see("again");
        seat.send("v");
        seat.see("Find a better move");
        seat.send("q");
        seat.see("again");
        seat.send("v");
        seat.see("Find a better move");
        seat.send("p");
        CHECK_FALSE(has(seat.see("counts as assisted"), "You lose"));
    }
}

TEST_CASE("To a pipe the review is a report, and described it has no board") {
    const std::string report = run({{"wilds", "review", fixtureFile("valley-daily")}}).out;
    CHECK(has(report, "Turn 1, a mistake. You shot up, a 65% risk."));
    CHECK(has(report, "D @ D"));
    const Finished described =
        run({{"wilds", "review", "--describe", fixtureFile("valley-daily")}});
    CHECK(has(described.out, "Better: Step"));
    CHECK_FALSE(has(described.out, "@"));
}
