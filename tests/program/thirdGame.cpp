#include "platform/Child.hpp"
#include "support/Folder.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace wilds::test;

namespace {

Finished toy(const std::string& arguments, std::string_view input = "") {
    std::vector<std::string> command = wordsOf(arguments);
    command.insert(command.begin(), WILDS_BUILD_DIR "/tests/toy-program");
    return run({command}, input);
}

} // namespace

TEST_CASE("A third game gets options and help from its entry alone") {
    CHECK(has(toy("--help").out, "roll towards a goal"));
    CHECK(has(toy("toy --help").out, "the total to reach, 1 to 99 (default 21)"));
    CHECK(has(toy("toy --goal 100").err, "--goal takes a whole number from 1 to 99"));
    CHECK(has(toy("dinos --goal 5").err, "--goal is an option of toy"));
    CHECK(has(toy("toy", "hint\n").err, "no hint"));
}

TEST_CASE("A third game is recorded, undone, resumed and simulated") {
    const Folder folder;
    const std::string straight = toy("toy --goal 50 --seed 3", "y\n").out;
    const std::string undone =
        toy("toy --goal 50 --seed 3 --record " + folder / "game", "y\ny\nundo\n").out;
    CHECK(undone.ends_with(straight.substr(straight.rfind("Total"))));
    CHECK(toy("resume " + folder / "game", "n\n").status == 0);
    CHECK(toy("replay --check " + folder / "game").out ==
          "Verified: toy --goal 50 --seed 3, lost in 2 turns, assisted\n");
    CHECK(has(toy("simulate toy --goal 2 --games 100").out, "toy, played by random"));
    CHECK(toy("simulate toy --bot best").status == 2);
}
