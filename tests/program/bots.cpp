#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/play.hpp"

#include <regex>

using namespace wilds::test;

namespace {

const std::string examples = WILDS_BUILD_DIR "/tests/examples/";

/// Runs a program in that folder.
Finished runIn(const Folder& folder, std::vector<std::string> command) {
    command.insert(command.begin(), {"/bin/sh", "-c", R"(cd "$0" && "$@")", folder.path()});
    return run({command});
}

} // namespace

TEST_CASE("The JSON console asks, refuses and reports, one object to a line") {
    const std::string answers = contentsOf(WILDS_TESTS_DIR "/golden/mini-win.in");
    const Finished result =
        run({wordsOf("dinos --mini --seed 185 --json"), {{"TERM", "xterm"}}}, "dog\n" + answers);
    std::string_view rest = result.out;
    const std::string_view ask = wilds::takeLine(rest);
    CHECK(std::regex_match(
        std::string(ask),
        std::regex(
            R"(\{"type": "ask", "seed": "185", "turn": 0, "board": \[("[.D2@]{3}"(, )?){3}\], )"
            R"("left": 2, "position": \[\d, \d\], "choices": \["u", .*, "stand"\]\})")));
    CHECK(wilds::takeLine(rest).starts_with(R"({"type": "error", "seed": "185", "message": ")"));
    CHECK(wilds::takeLine(rest) == ask);
    CHECK(has(rest, R"({"type": "result", "seed": "185", "won": true, "turns": 8, )"));
    CHECK(occurrences(result.out, "\n{") == occurrences(result.out, "\n") - 1);
    CHECK_FALSE(has(result.out, "\x1B"));
    CHECK(result.err.empty());
}

TEST_CASE("A JSON bot sees no hidden trap, and any name stays one string") {
    const std::string out =
        run({{"dogforest", "--json", "--seed=70", "--level=h", "--name=\"\\é"}}, "r\n\nyes\n").out;
    CHECK_FALSE(has(out, "T"));
    CHECK(has(out, R"("wall": [19, 1], "choices": ["yes", "no"])"));
    CHECK(occurrences(out, R"("type": "error")") == 1);
    CHECK(has(out, R"("news": "\"\\é knocks down)"));
}

TEST_CASE("JSON games count up their seeds, stall at the limit, and can be reviewed") {
    const Folder folder;
    const std::string out =
        run({wordsOf("dogforest --json --games 2 --level h --seed 69 --record " + folder / "g")},
            repeated("l\n", 20000) + repeated("r\nyes\n", 8) + "r\n")
            .out;
    CHECK(has(out, R"("seed": "69", "won": false, "turns": 20000,)"));
    CHECK(has(out, "\n"
                   R"({"type": "tally", "seed": "69", "games": 2, "wins": 0,)"));
    CHECK(out.ends_with(R"("lost_seeds": ["70"], "stalled_seeds": ["69"]})"
                        "\n"));
    CHECK(has(run({{"wilds", "review", folder / "g-2"}}).out, "by the custom bot.\nAccuracy"));
    CHECK(loaded(fixtureFile("valley-custom-bot")).result() == "won in 8 turns, by the custom bot");
    CHECK(run({wordsOf("dinos --games 2")}).status == 2);
    CHECK(has(run({{"dinos"}, {{"WILDS_OPTIONS", "--json --games 5"}}}).out, "Move (u/d"));
}

TEST_CASE("Two bots are compared on the same seeds") {
    const std::string command =
        "wilds simulate dinos --mini --games 300 --seed 1 --bot careful --against ";
    CHECK(has(run({wordsOf(command + "careful")}).out,
              "Difference: +0.00 points (95% interval -0.65 to +0.65)"));
    const std::string random = run({wordsOf(command + "random")}).out;
    CHECK(std::regex_search(
        random, std::regex(R"(Difference: \+8\d\.\d\d points \(95% interval \+[78]\d)")));
    CHECK(has(random, "lost: 9 13 21 33 63\n"));
}

TEST_CASE("The C++ bots in the docs play, name their bad seeds, and record one") {
    const Folder folder;
    CHECK(std::regex_match(
        runIn(folder, {examples + "bots-1"}).out,
        std::regex("[1-9][0-9]* of 200 won\nLost:( [0-9]+){5}\nwilds review lost.wilds\n"
                   "The careful bot won [1-9][0-9]* of the same games\n")));
    CHECK(has(run({{"wilds", "review", folder / "lost.wilds"}}).out, "Lost in"));
    CHECK(std::regex_search(runIn(folder, {examples + "bots-2"}).out,
                            std::regex("Stalled:( [0-9]+)+\n")));
}

TEST_CASE("The Python bot in the docs plays") {
    const Folder folder;
    if (runIn(folder, {"python3", "-c", ""}).status != 0) {
        WARN("Skipped here: python3 is not installed");
        return;
    }
    const Finished result = runIn(folder, {"python3", examples + "bots-1.py"});
    CHECK(result.err.empty());
    CHECK(std::regex_search(result.out, std::regex("^[1-9][0-9]* of 1000 won")));
}

TEST_CASE("WILDS_SEED and a session seed a program that uses the classes") {
    const auto out = [](const std::string& example, const std::string& seed) {
        return run({{examples + example}, {{"WILDS_SEED", seed}}}, "q\nm\nq\n");
    };
    CHECK(out("classes-1", " 7\r").out.starts_with(run({wordsOf("dinos --mini --seed 7")}).out));
    CHECK(out("classes-1", "").out != out("classes-1", "").out);
    CHECK(has(out("classes-1", "seven").err, "WILDS_SEED takes a whole number"));
    CHECK(out("classes-2", "8").out == run({wordsOf("dinos --seed 7")}).out);
}
