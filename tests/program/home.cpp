#include "recording/scores.hpp"
#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds::test;

namespace {

/// A home folder that games are recorded into, from pipes.
struct Household : Folder {
    Household() { store(shelf + ".keep", ""); }

    Finished command(const std::string& line, std::string_view input = "") const {
        return run({wordsOf(line), {{"HOME", path()}}}, input);
    }
    Finished play(const std::string& line, const std::string& name, std::string_view input) const {
        return command(line + " --record " + shelf + name, input);
    }

    std::string shelf = *this / ".local/state/wilds/";
};

const std::string winning = contentsOf(WILDS_TESTS_DIR "/golden/mini-win.in");
const std::string losingForest = repeated("r y\n", 8) + "r\n";

} // namespace

TEST_CASE("Home starts a game by arrows, number or name, with single keys") {
    Seat seat("wilds");
    CHECK(has(seat.see("How to play"), ">   Today's valley"));
    for (const char* choice : {"\x1B[B\x1B[B\x1B[B\r", "2\r", "Gentle\r"}) {
        seat.send(choice);
        CHECK(has(seat.see("Dinosaurs  40"), "s then arrow"));
        seat.send("q");
        seat.see("How to play");
    }
    seat.send("scores\r");
    seat.see("no finished game");
    seat.send("\rchess\r");
    seat.see("Unknown game or command 'chess'");
    seat.send("dinos --dinos 7\r");
    seat.see("Dinosaurs  7");
    seat.send("qq");
    CHECK(seat.finish().status == 0);
    CHECK(seat.terminalIsRestored());
    CHECK(occurrences(seat.out(), "\x1B[?1049h") == 1);

    Seat typing("wilds --no-keys");
    typing.send("1\r");
    typing.see("or nothing):");
}

TEST_CASE("Home opens when the state folder cannot be read, and when described") {
    const Folder state;
    std::filesystem::create_symlink(state / "wilds", state / "wilds");
    Seat seat("wilds", {{"XDG_STATE_HOME", state.path()}});
    CHECK(has(seat.see("cannot be read"), "Classic valley"));

    Seat described("wilds --describe");
    described.send("help\n1\nmini\nq\nq\n");
    const std::string out = described.finish().out;
    CHECK(has(out, "BESIDE"));
    CHECK(has(out, "2 dinosaurs left"));
    CHECK_FALSE(has(out, "\x1B"));
}

TEST_CASE("Your games are listed by name, and resumed, reviewed or deleted after a question") {
    const Household home;
    home.play("dinos --mini --seed 185", "a", winning);
    home.play("dinos --dinos 40 --seed 1", "b", "su\n");
    const std::string list = home.command("wilds list").out;
    CHECK(list.starts_with("Gentle valley  "));
    CHECK(has(list, "won in 8 turns\n  " + home.shelf + "a\n"));

    Seat seat("wilds", {{"HOME", home.path()}});
    seat.send("games\r\r\r");
    seat.see("Turns      1");
    seat.send("qgames\r2\r\r");
    seat.see("Accuracy");
    seat.send("qgames\r2\rdelete\r\r");
    CHECK(has(seat.see("2 games"), "Mini valley"));
    seat.send("2\rdelete\ryes\r");
    CHECK_FALSE(has(seat.see("Deleted."), "Mini valley"));
    CHECK_FALSE(std::filesystem::exists(home.shelf + "a"));
}

TEST_CASE("The first attempt at today's game counts, and starts a streak") {
    Seat seat("wilds");
    seat.send("today-forest\r");
    CHECK(has(seat.see("Level      hard"), "Daily      " + wilds::dateOf(wilds::today()) + '\n'));
    seat.send("lq");
    CHECK(has(seat.see("begun"), "1 day in a row"));
    seat.send("\r");
    seat.see("Moves      1");
    seat.send("qtoday-valley\r" + repeated(" ", 2000));
    CHECK(has(seat.see("Par: the advisor"), "Accuracy"));
    seat.send("q");
    seat.see("again is practice");
    seat.send("\r");
    seat.see(", practice");
    seat.send("qq");
    seat.finish();
    CHECK(has(seat.screen().text(), ", dinos --dinos 60: lost in"));
}

TEST_CASE("A streak of days ends today or yesterday") {
    using namespace wilds;
    const auto day = [](int number) { return Day(std::chrono::days{number}); };
    const std::map<Day, DayResult> days{{day(1), {}}, {day(3), {}}, {day(4), {}}};
    CHECK(streakOf(days, day(4)) == 2);
    CHECK(streakOf(days, day(5)) == 2);
    CHECK(streakOf(days, day(6)) == 0);
}

TEST_CASE("The line to share and the check say what kind of game it was") {
    const Household home;
    const std::string daily = "dogforest --daily=2026-12-25 --level e";
    const std::string input = repeated("u\nno\nd\nno\n", 60);
    const std::vector<std::pair<std::string, std::string>> games{
        {"", " turns"},
        {"", " turns, practice"},
        {" --debug", " turns, practice, with --debug"},
        {" --bot random", ", practice, by the random bot"}};
    int number = 0;
    for (const auto& game : games) {
        const std::string name = std::to_string(++number);
        CHECK(has(home.play(daily + game.first, name, input).out, game.second + ", accuracy "));
        CHECK(home.command("wilds replay --check " + home.shelf + name)
                  .out.ends_with(game.second + '\n'));
    }
}

TEST_CASE("Scores count a deal once, and keep assisted, debug and practice games apart") {
    const Household home;
    const std::string mini = "dinos --rows 3 --cols 3 --dinos 2";
    home.play("dinos --mini --seed 185", "1", winning);
    for (const char* copy : {"1 (1)", "1~"}) {
        std::filesystem::copy(home.shelf + "1", home.shelf + copy);
    }
    const std::string text = contentsOf(home.shelf + "1");
    store(home.shelf + "older copy", text.substr(0, text.find("\nl ") + 1));
    store(home.shelf + "gutted",
          text.substr(0, text.find("\nsr ")) + text.substr(text.find("\nresult")));
    home.play("dinos --mini --seed 185", "2", repeated("\n", 99));
    home.play("dinos --mini --seed 185", "3", "u\nundo\n" + winning);
    home.play("dogforest --level h --seed 70 --debug", "4", losingForest);
    home.play("dogforest --level h --seed 70", "5", losingForest);

    const Finished result = home.command("wilds scores");
    CHECK(result.out.starts_with(mini + "\n  played 1, won 1, streak 1, longest streak 1\n" +
                                 "  1. won in 8 turns\n     " + home.shelf + "1\n\n"));
    CHECK(has(result.out, mini + ", assisted\n  played 1, won 1,"));
    CHECK(has(result.out, mini + ", practice\n  played 1, won 0,"));
    CHECK(has(result.out, "dogforest --level h --debug\n  played 1, won 0,"));
    CHECK(has(result.out, "dogforest --level h, practice\n  played 1, won 0,"));
    CHECK(result.err.starts_with("Skipped " + home.shelf + "gutted: line 8: "));

    Seat seat("wilds scores", {{"HOME", home.path()}});
    CHECK(has(seat.finish().out, "\nMini valley                1    1      1       1  8 turns"));
}

TEST_CASE("A death that was undone still stands in the unassisted scores") {
    Seat seat("dinos --seed 1 --keys");
    seat.send("dzqq");
    seat.finish();
    CHECK(run({{"wilds", "scores"}, {{"HOME", seat.home().path()}}}).out ==
          "dinos\n  played 1, won 0, streak 0, longest streak 0\n");
}
