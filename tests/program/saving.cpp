#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <csignal>
#include <thread>

using namespace wilds;
using namespace wilds::test;
namespace fs = std::filesystem;

namespace {

const std::string fixtures = WILDS_TESTS_DIR "/fixtures/";

Finished runAt(const Folder& home, std::string_view command, std::string_view input = "") {
    return run({wordsOf(command), {{"HOME", home.path()}}}, input);
}

} // namespace

TEST_CASE("kill -9 at 200 random moments loses no turn that was shown") {
    Dice dice(1);
    const Folder folder;
    for (int trial = 0; trial < 200; ++trial) {
        const std::string file = folder / std::to_string(trial);
        // One dinosaur in a large valley, or a dog that walks into the edge: long games.
        const bool valley = trial % 2 == 0;
        Child child({wordsOf(
            std::string(valley ? "dinos --rows 20 --cols 40 --dinos 1" : "dogforest --level e") +
            " --seed " + std::to_string(trial) + " --record " + file)});
        child.send(repeated("l\n", 2000));
        const std::size_t enough = 2000 + indexOf(dice.roll(0, 100'000));
        child.await([&] { return child.out().size() > enough || has(child.out(), "You lose"); });
        std::this_thread::sleep_for(std::chrono::microseconds{dice.roll(0, 500)});
        child.signal(SIGKILL);
        const std::string out = child.finish().out;
        const int shown = occurrences(out, valley ? "remaining" : "has strength") - 1;
        const int kept = loaded(file).turns();
        REQUIRE(kept >= shown);
        REQUIRE(kept <= shown + 1);
    }
}

TEST_CASE("A terminal game is saved privately, offered by the menu and resumed") {
    Seat first("dinos --dinos 10 --seed 1 --keys");
    first.send("sud");
    const std::string screen = first.see("Turns      2");
    const std::map<std::string, std::string> home{{"HOME", first.home().path()}};
    CHECK(has(runAt(first.home(), "dinos --resume").err, "in use"));
    first.send("q");
    first.finish();
    CHECK(has(first.screen().text(), "dinos --resume"));
    REQUIRE(first.home().files().size() == 1);
    const fs::path file = first.home().files()[0];
    CHECK(file.parent_path() == first.home() / ".local/state/wilds");
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(fs::status(file.parent_path()).permissions() == fs::perms::owner_all);
    CHECK(runAt(first.home(), "dogforest --resume").status == 1);

    Seat second("wilds", home);
    second.see("valley of 10, turn 3, 10 dinosaurs left");
    second.send("resume\n");
    CHECK(second.see("Turns      2").substr(0, 600) == screen.substr(0, 600));
    second.send("\n");
    second.see("Turns      3");
    CHECK(loaded(file).turns() == 3);
}

TEST_CASE("A pipe and --no-save write nothing, and --record does not overwrite") {
    Seat seat("dinos --no-save --dinos 5 --seed 1");
    seat.send("u\nq\n");
    seat.finish();
    runAt(seat.home(), "dinos", "u\n");
    CHECK(seat.home().files().empty());
    store(seat.home() / "mine", "precious");
    const Finished result = runAt(seat.home(), "dinos --record " + seat.home() / "mine", "u\n");
    CHECK(result.status == 1);
    CHECK(contentsOf(seat.home() / "mine") == "precious");
}

TEST_CASE("XDG_STATE_HOME is used only if it is absolute") {
    const Folder state;
    for (const std::string& value : {state.path(), std::string("relative"), std::string()}) {
        Seat seat("dogforest --level e", {{"XDG_STATE_HOME", value}});
        seat.send("l q\n");
        seat.finish();
        CHECK(seat.home().files().size() == (value == state.path() ? 0 : 1));
    }
    CHECK(state.files().size() == 1);
}

TEST_CASE("A full disk or a missing home is said once, and play goes on") {
    const Folder folder;
    const Finished result = run(
        {.command = wordsOf("dogforest --level e --record " + folder / "game"), .largestFile = 200},
        repeated("l\n", 50));
    CHECK(result.status == 0);
    CHECK(occurrences(result.out, "has strength") == 51);
    CHECK(occurrences(result.err, "Cannot save") == 1);
    CHECK(loaded(folder / "game").turns() > 5);

    Seat seat("dogforest --level e --plain", {{"HOME", folder / "missing"}});
    seat.send("l l l q\n");
    CHECK(occurrences(seat.finish().out, "Cannot save") == 2); // again on leaving
    CHECK_FALSE(fs::exists(folder / "missing"));

    Seat full("dogforest --level e --keys", {{"HOME", folder / "missing"}});
    full.send("lll");
    CHECK(has(full.see("Moves      3"), "Cannot save"));
    full.send("q");
    full.finish();
    CHECK(has(full.screen().text(), "\nCannot save"));
}

TEST_CASE("On a terminal, undo is offered on death") {
    for (const bool valley : {true, false}) {
        Seat seat(valley ? "dinos --rows 1 --cols 2 --dinos 60 --keys"
                         : "dogforest --level h --seed 70 --keys");
        seat.send(valley ? " " : repeated("ry", 8) + "r");
        seat.see(valley ? "undo the last turn" : "z: undo");
        seat.send("z");
        CHECK_FALSE(has(seat.see("taken back"), "You lose"));
        const VerifiedGame game = loaded(seat.home().files().at(0));
        CHECK(game.recording.credit.assisted);
        CHECK_FALSE(game.outcome);
    }
}

TEST_CASE("A replay to a pipe prints the screens of the game") {
    CHECK(run({{"wilds", "replay", fixtures + "v1-valley-won.wilds"}}).out ==
          contentsOf(WILDS_TESTS_DIR "/golden/mini-win.out"));
    CHECK(run({{"wilds", "replay", "--check", fixtures + "v1-valley-won.wilds"}}).out ==
          "Verified: dinos --rows 3 --cols 3 --dinos 2 --seed 185, won in 8 turns\n");
}

TEST_CASE("A bad file is named with its line, safely, and is never changed") {
    const Folder folder;
    const std::string file = folder / "a\x1B[2J";
    store(file, "wilds recording 1\ngame \x1B[2J\n\x1B");
    for (const char* command : {"resume", "replay"}) {
        const Finished result = run({{"wilds", command, file}});
        CHECK(result.status == 1);
        CHECK(has(result.err, "a\\x1b[2J: line 2: the game '\\x1b[2j' is unknown"));
        CHECK_FALSE(has(result.err + result.out, "\x1B"));
        CHECK(has(run({{"wilds", command, folder.path()}}).err, "directory"));
        CHECK(has(run({{"wilds", command, folder / "absent"}}).err, "No such file"));
        CHECK(runAt(folder, std::string("wilds ") + command).status == 1);
    }
    CHECK(contentsOf(file) == "wilds recording 1\ngame \x1B[2J\n\x1B");
}

TEST_CASE("The latest game is the one that was left last, whatever the clock says") {
    const Folder home;
    const std::string gamesFolder = home / ".local/state/wilds/";
    const auto leave = [&](const std::string& command, std::string_view keys,
                           std::string_view seen) {
        Seat seat(command + " --keys", {{"HOME", home.path()}});
        seat.send(keys);
        seat.see(seen);
        seat.send("q");
        seat.finish();
    };
    // A game from when the clock was years ahead.
    wilds::LineComposer composer;
    store(gamesFolder + "dinos-20990101-000000.wilds",
          composer.header({"dinos", {}, 9}, "2099-01-01T00:00:00Z"));
    leave("dinos --dinos 1 --seed 1", " ", "Turns      1");
    const std::string first = home.files().back();
    leave("dinos --dinos 2 --seed 2", " ", "Turns      1");
    fs::last_write_time(first, fs::file_time_type::clock::now() + std::chrono::hours{99});
    store(gamesFolder + "stray", "junk");
    store(gamesFolder + "empty.wilds", "");
    CHECK(has(runAt(home, "wilds replay --check").out, "--seed 2,"));
    leave("wilds resume " + first, "", "Turns      1");
    CHECK(has(runAt(home, "wilds review").out, "--seed 1\n"));
    leave("dinos --dinos 3 --seed 3", " ", "Turns      1");
    CHECK(has(runAt(home, "dinos --resume").out, "There are 3 dinosaurs"));
}

TEST_CASE("A game whose file was deleted during play is not said to be saved") {
    Seat seat("dinos --dinos 1 --seed 1 --keys");
    seat.send(" ");
    seat.see("Turns      1");
    fs::remove(seat.home().files().at(0));
    seat.send("q");
    const std::string out = seat.finish().out;
    CHECK(has(out, "was deleted or moved during play"));
    CHECK_FALSE(has(out, "is saved"));
}

TEST_CASE("Resuming a pipe is refused at once") {
    const Finished result =
        run({{"wilds", "resume", "/dev/stdin"}}, contentsOf(fixtures + "v1-forest-at-wall.wilds"));
    CHECK(result.status == 1);
    CHECK(has(result.err, "is a pipe"));
}

namespace {

std::string partingWords(const Folder& folder, const std::string& name) {
    Seat seat({"dinos", "--dinos=1", "--seed=1", "--record", folder / name},
              {{"PATH", "/usr/bin:/bin"}}, {});
    seat.send("\nq\n");
    return seat.finish().out;
}

/// The command to go on must work in that shell, and a file's name must stay text in it.
void checkCommandToGoOn(const std::string& shell) {
    if (!fs::exists(shell)) {
        WARN("Skipped here: there is no " << shell);
        return;
    }
    for (const char* name :
         {"my game.wilds", "it's $HOME", "x\\'; touch OUT; #.wilds", "\\\\\"(a)`b`!*\\"}) {
        const Folder folder;
        const std::string out = partingWords(folder, name);
        const std::size_t start = out.find("To go on: ") + 10;
        const std::string command = out.substr(start, out.find('\r', start) - start);
        INFO(command);
        const Launch launch{{shell, "-c", "cd; " + command}, {{"HOME", folder.path()}}};
        CHECK(has(run(launch).out, "lasted 1 steps"));
        CHECK_FALSE(fs::exists(folder / "OUT"));
    }
}

} // namespace

TEST_CASE("The command to go on works in sh") {
    checkCommandToGoOn("/bin/sh");
}

TEST_CASE("The command to go on works in bash") {
    checkCommandToGoOn("/bin/bash");
}

TEST_CASE("The command to go on works in zsh") {
    checkCommandToGoOn("/bin/zsh");
}

TEST_CASE("The command to go on works in fish") {
    checkCommandToGoOn("/usr/bin/fish");
}

TEST_CASE("A file's name that cannot be pasted safely is left out of the command to go on") {
    const std::string out = partingWords(Folder(), "a\t'; touch OUT; #");
    CHECK(has(out, "Your game is saved.\r\n"));
    CHECK_FALSE(has(out, "touch"));
}
