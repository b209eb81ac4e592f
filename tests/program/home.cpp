#include "recording/scores.hpp"
#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds::test;

TEST_CASE("Home starts a game by arrows, number or name, with single keys") {
    Seat seat("wilds");
    CHECK(has(seat.see("How to play"), ">   Learn to play"));
    for (const char* choice : {"2\x1B[B\x1B[A\r", "2\r", "Gentle\r"}) {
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
    CHECK(has(list, "won in 8 turns\n  " + home.gamesFolder + "a\n"));

    Seat seat("wilds", {{"HOME", home.path()}});
    seat.send("games\r\r\r");
    seat.see("Turns      1");
    seat.send("q2\r\r");
    seat.see("Accuracy");
    seat.send("q2\rdelete\r\r");
    CHECK(has(seat.see("2 games"), "Mini valley"));
    seat.send("2\rdelete\ryes\r");
    CHECK_FALSE(has(seat.see("Deleted."), "Mini valley"));
    CHECK_FALSE(std::filesystem::exists(home.gamesFolder + "a"));
}

TEST_CASE("Of games from the very same moment, the list has the shortest first") {
    const Household home;
    const auto moment = std::filesystem::file_time_type::clock::now();
    for (const int turns : {2, 1, 3}) {
        const std::string name = "game" + std::to_string(turns);
        run({wordsOf("dinos --rows 20 --cols 40 --dinos 1 --seed " + std::to_string(turns) +
                     " --record " + home.gamesFolder + name)},
            repeated("\n", turns));
        std::filesystem::last_write_time(home.gamesFolder + name, moment);
    }
    const std::string list = home.command("wilds list").out;
    CHECK(list.find("game1") < list.find("game2"));
    CHECK(list.find("game2") < list.find("game3"));
    CHECK(has(list, "game3"));
}

TEST_CASE("The first attempt at today's game counts, and starts a streak") {
    Seat seat("wilds");
    seat.send("today-forest\r");
    CHECK(has(seat.see("Level      hard"), "Daily      2026-12-25\n"));
    seat.send("lq");
    CHECK(has(seat.see("begun"), "1 day in a row"));
    seat.send("\r");
    seat.see("Moves      1");
    seat.send("qtoday-valley\r" + repeated(" ", 2000));
    CHECK_FALSE(has(seat.see("The advisor "), "Accuracy"));
    seat.send("q");
    seat.see("share or review it");
    seat.send("\ragain\r");
    seat.see(", practice");
    seat.send("qq");
    seat.finish();
    CHECK(has(seat.screen().text(), ", dinos --daily: lost in"));
}

TEST_CASE("A preset deals what it says, whatever the defaults are") {
    Seat seat("wilds", {{"WILDS_OPTIONS", "--dinos 20 --rows 5"}});
    seat.send("1\r");
    CHECK(has(seat.see("Turns      0"), "Dinosaurs  100"));

    const std::string typed = run({wordsOf("wilds --dinos 20")}, "dinos\n").out;
    CHECK(has(typed, "Valley of 20"));
    CHECK(has(typed, "There are 20 dinosaurs"));
}

TEST_CASE("Go on opens the game that it describes, or none") {
    const Household home;
    home.play("dinos --dinos 1 --seed 1", "a", "\n");
    home.play("dinos --dinos 2 --seed 2", "b", "\n");
    Seat seat("wilds", home.environment());
    seat.see("valley of 2,");
    Seat elsewhere("wilds resume " + home.gamesFolder + "b", home.environment());
    elsewhere.see("Dinosaurs  2");
    seat.send("\r");
    CHECK(has(seat.see("is in use"), "valley of 1,"));
    seat.send("\r");
    seat.see("Dinosaurs  1");
}

TEST_CASE("A game that is being played is not deleted, and nor is its copy") {
    const Household home;
    home.play("dinos --dinos 1 --seed 1", "a", "\n");
    std::filesystem::copy(home.gamesFolder + "a", home.gamesFolder + "a copy");
    for (const char* open : {"a", "a copy"}) {
        Seat playing({"wilds", "resume", home.gamesFolder + open}, home.environment(), {});
        playing.see("Turns      1");
        Seat seat("wilds", home.environment());
        seat.send("games\r\rdelete\ryes\r");
        seat.see("Not deleted: it is being played.");
        CHECK(home.files().size() == 3);
    }
}

TEST_CASE("A paste at home is only typed") {
    const Household home;
    home.play("dinos --dinos 1 --seed 1", "a", "\n");
    Seat seat("wilds", home.environment());
    seat.send("\x1B[200~games\r\r\rdelete\ryes\r\x1B[201~");
    CHECK(has(seat.see("games   delete yes"), "How to play"));
    CHECK(home.files().size() == 2);
}

TEST_CASE("What a line typed at home prints is shown before the home screen comes back") {
    const Household home;
    home.play("dinos --mini --seed 185", "a", winning);
    Seat seat("wilds", home.environment());
    const std::map<std::string, std::string> outputs{
        {"scores --plain", "played 1, won 1"},
        {"review --describe", "Accuracy"},
        {"replay --check", "Verified"},
        {"dinos --plain --dinos 0", "You win."},
        {"simulate dinos --mini --games 5", "turns per second"}};
    for (const auto& output : outputs) {
        seat.see("How to play");
        seat.send(output.first + '\r');
        CHECK(has(seat.see("Enter goes back."), output.second));
        seat.send("\r");
    }
    seat.see("How to play");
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
        CHECK(home.command("wilds replay --check " + home.gamesFolder + name)
                  .out.ends_with(game.second + '\n'));
    }
}

TEST_CASE("Scores count a deal once, and keep assisted, debug and practice games apart") {
    const Household home;
    const std::string mini = "dinos --rows 3 --cols 3 --dinos 2";
    home.play("dinos --mini --seed 185", "1", winning);
    for (const char* copy : {"1 (1)", "1~"}) {
        std::filesystem::copy(home.gamesFolder + "1", home.gamesFolder + copy);
    }
    const std::string text = contentsOf(home.gamesFolder + "1");
    store(home.gamesFolder + "older copy", text.substr(0, text.find("\nl ") + 1));
    store(home.gamesFolder + "gutted",
          text.substr(0, text.find("\nsr ")) + text.substr(text.find("\nresult")));
    home.play("dinos --mini --seed 185", "2", repeated("\n", 99));
    home.play("dinos --mini --seed 185", "3", "u\nundo\n" + winning);
    home.play("dogforest --level h --seed 70 --debug", "4", losingForest);
    home.play("dogforest --level h --seed 70", "5", losingForest);

    const Finished result = home.command("wilds scores");
    CHECK(result.out.starts_with(mini + "\n  played 1, won 1, streak 1, longest streak 1\n" +
                                 "  1. won in 8 turns\n     " + home.gamesFolder + "1\n\n"));
    CHECK(has(result.out, mini + ", assisted\n  played 1, won 1,"));
    CHECK(has(result.out, mini + ", practice\n  played 1, won 0,"));
    CHECK(has(result.out, "dogforest --level h --debug\n  played 1, won 0,"));
    CHECK(has(result.out, "dogforest --level h, practice\n  played 1, won 0,"));
    CHECK(result.err.starts_with("Skipped " + home.gamesFolder + "gutted: line 8: "));

    Seat seat("wilds scores", {{"HOME", home.path()}});
    CHECK(has(seat.finish().out, "\nMini valley                 1       1       1       1\r"));
}

TEST_CASE("The forest's record at home leaves out the daily forest, as the scores do") {
    const Household home;
    const std::string pacing = repeated("u\nd\nn\n", 100);
    home.play("dogforest --level h --fair --daily", "a", pacing);
    CHECK_FALSE(has(home.command("wilds").out, "won 0 of"));
    home.play("dogforest --level h --fair --seed 1", "b", pacing);
    CHECK(has(home.command("wilds").out, "won 0 of 1"));
}

TEST_CASE("A death that was undone still stands in the unassisted scores") {
    Seat seat("dinos --seed 1 --keys");
    seat.send("dzqq");
    seat.finish();
    CHECK(run({{"wilds", "scores"}, {{"HOME", seat.home().path()}}}).out ==
          "dinos\n  played 1, won 0, streak 0, longest streak 0\n");
}

TEST_CASE("An item is chosen by the start of its label, and an apostrophe opens no quote") {
    Seat seat("wilds");
    seat.send("today's\r");
    seat.see("Unknown game or command");
    seat.send("Today's v\r");
    CHECK(has(seat.see("Dinosaurs  60"), "Daily      2026-12-25"));
    seat.send("qdogforest --level e --name O'Rex\r");
    seat.see("O'Rex in the forest");
    seat.send("qdogforest --name='Mr Rex\r");
    seat.see("The quote ' is not closed");
}

TEST_CASE("Home, the list of games and resuming name every damaged file") {
    const Household home;
    const std::vector<std::string> games{"one.wilds", "two.wilds", "three.wilds"};
    const std::vector<std::string> tries{"2026-12-01.txt", "2026-12-02.txt", "2026-12-03.txt"};
    for (std::size_t i = 0; i < games.size(); ++i) {
        store(home.gamesFolder + games[i], "damaged");
        store(home.gamesFolder + "puzzles/" + tries[i], "damaged");
    }
    const auto namesAll = [](const std::string& text, const std::vector<std::string>& names) {
        INFO(text);
        for (const std::string& name : names) {
            CHECK(has(wilds::replaced(text, "\n  ", ""), name));
        }
    };
    Seat seat("wilds", home.environment());
    namesAll(seat.see("Skipped 3 files."), tries);
    seat.send("games\r");
    namesAll(seat.see("There is no saved game."), games);
    namesAll(home.command("wilds resume").err, games);
    home.play("dinos --seed 1", "sound", "su\n");
    seat.send("games\r");
    namesAll(seat.see("the latest first"), games);
    namesAll(home.command("wilds resume", "q\n").err, games);
}
