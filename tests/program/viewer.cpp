#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds::test;

namespace {

std::string fixtureFile(const std::string& name) {
    return WILDS_TESTS_DIR "/fixtures/v1-" + name + ".wilds";
}

} // namespace

TEST_CASE("A replay plays from the first turn, and steps and jumps either way") {
    Seat seat("wilds replay " + fixtureFile("valley-won"));
    seat.see("Playing");
    seat.send("+++");
    CHECK(has(seat.see("the end, after 8"), "You win."));
    const std::vector<std::pair<std::string, std::string>> jumps{{"\x1B[D", "8"}, {"\x1B[H", "1"},
                                                                 {"\x1B[C", "2"}, {"\x1B[6~", "7"},
                                                                 {"4\r", "4"},    {"\x1B[5~", "1"}};
    for (const auto& jump : jumps) {
        seat.send(jump.first);
        CHECK(has(seat.see("Turn       " + jump.second + " of 8"), "Chance of winning: "));
    }
    seat.send("\x1B[F");
    seat.see("the end");
    seat.send("q");
    CHECK(seat.finish().status == 0);
    CHECK(seat.terminalIsRestored());
    CHECK(seat.home().files().empty());
}

TEST_CASE("A review starts at the worst mistake, and jumps between mistakes") {
    Seat seat("wilds review " + fixtureFile("forest-undone"));
    const std::string screen = seat.see("Accuracy");
    for (const char* part : {"Paused", "Mistake ", "became", "Better: ", "^", "!", "+"}) {
        CHECK(has(screen, part));
    }
    seat.send(repeated("\x1B[A", 20));
    seat.see("Mistake 1 of");
    seat.send("\x1B[B");
    CHECK(has(seat.see("Mistake 2 of"), "Better: "));
}

TEST_CASE("Playing from a review makes a new, assisted game, and leaves the file alone") {
    const Folder folder;
    const std::string text = contentsOf(fixtureFile("valley-won"));
    store(folder / "game", text);
    Seat seat("wilds review " + folder / "game");
    seat.see("Accuracy");
    seat.send("4\rp");
    seat.see("Turns      3");
    seat.send("q");
    CHECK(seat.finish().status == 0);
    CHECK(contentsOf(folder / "game") == text);
    const wilds::SavedGame branch = loaded(seat.home().files().at(0));
    CHECK(branch.result() == "unfinished after 3 turns, assisted, practice");
    CHECK(branch.deal.seed == 185);
}

TEST_CASE("The card opens the review, and comes back or plays on from it") {
    for (const bool valley : {true, false}) {
        Seat seat(valley ? "dinos --seed 1 --keys" : "dogforest --level h --seed 70 --keys");
        seat.send(valley ? "d" : repeated("ry", 8) + "r");
        seat.see("review the game");
        seat.send("v");
        seat.see("Better: ");
        seat.send("q");
        seat.see("review the game");
        seat.send("v");
        seat.see("Better: ");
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
