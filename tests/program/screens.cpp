#include "support/Seat.hpp"
#include "support/catch.hpp"

#include <regex>

using namespace wilds::test;

namespace {

/// A screen that differs is left in the build folder, to look at and perhaps to adopt.
void compare(const std::string& screen, const std::string& name) {
    const std::string expected = contentsOf(WILDS_TESTS_DIR "/screens/" + name);
    if (screen != expected) {
        store(WILDS_BUILD_DIR "/tests/screens/" + name, screen);
    }
    CHECK(screen == expected);
}

bool hasColour(const std::string& bytes) {
    return std::regex_search(bytes, std::regex("\x1B\\[[0-9;]+m"));
}

} // namespace

TEST_CASE("The valley at 80x24, with and without colour") {
    const std::map<std::string, bool> colours{{"", true}, {"--color=never", false}};
    for (const auto& entry : colours) {
        Seat seat("dinos --seed 9223372036854775873 " + entry.first);
        seat.see("nothing):");
        seat.send("su\n");
        compare(seat.see("You shoot"), "valley.txt");
        CHECK(hasColour(seat.out()) == entry.second);
        CHECK(seat.screen().scrolls() == 0);
    }
}

TEST_CASE("NO_COLOR is honoured unless colour is asked for") {
    for (const bool always : {false, true}) {
        Seat seat(always ? "dinos --color always" : "dinos", {{"NO_COLOR", "1"}});
        seat.see("nothing):");
        CHECK(hasColour(seat.out()) == always);
    }
}

TEST_CASE("The forest in ASCII reveals its traps and the route at the end") {
    Seat seat("dogforest --level h --seed 70 --keys --name Señor", {{"LANG", "C"}});
    for (std::string screen = seat.see("q quit"); !has(screen, "You lose");) {
        CHECK_FALSE(has(screen, " T "));
        seat.send(has(screen, "(y), or leave it (n)?") ? "y" : "\x1B[C");
        seat.await([&] { return seat.screen().text() != screen; });
        screen = seat.see("Strength");
    }
    compare(seat.see("You lose"), "forest-ascii.txt");
    seat.send("q");
    seat.finish();
    compare(seat.screen().text(), "forest-after-exit.txt");
}

TEST_CASE("A resize redraws, in the middle of a line too, and keeps the game") {
    Seat seat("dinos --seed 9223372036854775873");
    seat.see("nothing):");
    seat.send("shoot ");
    seat.see("nothing): shoot");
    seat.resizeTo({19, 30});
    compare(seat.see("> shoot"), "valley-small.txt");
    seat.resizeTo({24, 80});
    seat.see("Dinosaur valley");
    seat.send("up\n");
    seat.see("You shoot");
    seat.resizeTo({10, 30});
    seat.see("20x17");
    seat.send("\nundo\nundo\n\x0C"); // Ctrl-L clears the screen, which shows that all were read
    seat.await(
        [&] { return occurrences(seat.out().substr(seat.out().find("20x17")), "\x1B[J") > 0; });
    seat.resizeTo({24, 80});
    compare(seat.see("You shoot"), "valley.txt");
}

TEST_CASE("A refusal shows in place, and help costs no turn") {
    Seat seat("dinos --seed 9223372036854775873");
    seat.see("nothing):");
    seat.send(repeated("犬", 2000) + "\n");
    CHECK(has(seat.see("over 4096 bytes"), "Turns      0"));
    seat.send("?\n");
    seat.see("One shot in 3");
    seat.send("\nhelp\nsu\n");
    compare(seat.see("You shoot"), "valley.txt");
    CHECK(seat.screen().scrolls() == 0);
}

TEST_CASE("Keys typed ahead all count") {
    Seat seat("dinos --seed 1", {{"WILDS_OPTIONS", "--keyset wasd --dinos 1 --level e"}});
    seat.send("   \x1B[A");
    const std::string screen = seat.see("Turns      4");
    CHECK(has(screen, "You step up."));
    CHECK(occurrences(screen, "You stand still.") == 3);
}

TEST_CASE("On a terminal, --plain and TERM=dumb print what a pipe gets") {
    for (const std::string term : {"xterm", "dumb"}) {
        const std::string command = term == "dumb" ? "dinos --seed 1" : "dinos --seed 1 --plain";
        Seat seat(command, {{"TERM", term}});
        seat.await("nothing): ");
        CHECK(std::regex_replace(seat.out(), std::regex("\r"), "") ==
              run({wordsOf("dinos --seed 1 --keys --color always"), {{"TERM", term}}}).out);
    }
}

TEST_CASE("With --ascii nothing but a name is beyond ASCII") {
    Seat seat("dogforest --level e --ascii --name é");
    const std::string screen = seat.see("é in the forest");
    CHECK(std::count_if(screen.begin(), screen.end(), [](char byte) { return byte & 0x80; }) == 2);
}

TEST_CASE("With --plain on a terminal the board stays in view at a wall") {
    Seat seat("dogforest --plain --level h --seed 70", {}, {40, 80});
    seat.send("r\n");
    CHECK(has(seat.see("knock down that wall?"), "->D"));
    seat.send("y\n");
    CHECK(occurrences(seat.see("loses 6"), "->") == 2);
}

TEST_CASE("A described game repeats its position for free, and finds the farthest dinosaur") {
    const std::string text = run({wordsOf("dinos --describe --dinos 1 --seed 1")}, "look\n").out;
    CHECK(occurrences(text, "after 0 turns") == 2);
    CHECK(occurrences(text, "Nearest: 1 dinosaur, ") == 2);
}

TEST_CASE("Described games give sentences and no board") {
    const Finished valley = run(
        {wordsOf("dinos --describe --seed 9223372036854775873"), {{"TERM", "xterm"}}}, "su\n?\n");
    compare(valley.out, "valley-described.txt");
    compare(run({wordsOf("dogforest --describe --seed 70")}, "h r y r").out,
            "forest-described.txt");
}

TEST_CASE("At a terminal, h hunts in every presentation, but a pipe is refused it") {
    for (const std::string style : {"", "--plain", "--describe"}) {
        Seat seat("dinos --seed 5 " + style);
        seat.send(" H \n");
        seat.see("Hunted 1 turn");
        Seat forest("dogforest " + style);
        forest.send("h\nlook\n");
        forest.see("Nearest food");
    }
    CHECK(has(run({wordsOf("dinos --seed 5")}, "h\n").out, "\a"));
}

TEST_CASE("A game that is watched by lines stops at q") {
    for (const std::string style : {"--plain", "--describe"}) {
        Seat seat("dinos --dinos 20 --seed 1 --auto " + style);
        seat.await("nothing): ");
        seat.send("x\nq\n");
        const Finished result = seat.finish();
        CHECK(result.status == 0);
        CHECK_FALSE(has(result.out, "You win"));
    }
}

TEST_CASE("The commands that only print take a screen reader's option too") {
    for (const std::string command : {"list", "scores", "simulate dinos --mini --games 1"}) {
        CHECK(run({wordsOf("wilds " + command + " --describe")}).status == 0);
    }
}
