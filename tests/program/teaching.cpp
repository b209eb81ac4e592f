#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <csignal>
#include <regex>

using namespace wilds;
using namespace wilds::test;

namespace {

std::string outputOf(const std::string& command, std::string_view input = "") {
    return run({wordsOf(command)}, input).out;
}

/// Asks for a hint at each question and types it.
std::string followHints(const std::string& command) {
    Child child({wordsOf(command)});
    const auto over = [&] { return has(child.out(), "You win") || has(child.out(), "You lose"); };
    for (int hints = 1; !over(); ++hints) {
        child.send("hint\n");
        child.await([&] { return over() || occurrences(child.out(), "Hint: ") == hints; });
        std::string_view hint =
            std::string_view(child.out()).substr(child.out().rfind("Hint: ") + 6);
        child.send(std::string(takeLine(hint)) + '\n');
    }
    return child.finish().out;
}

long figure(const std::string& json, const std::string& name) {
    return std::stol(json.substr(json.find('"' + name + "\": ") + name.size() + 4));
}

} // namespace

TEST_CASE("Both games can be won by typing the hints of a described game") {
    CHECK(has(followHints("dinos --describe --mini --seed 1"), "You win"));
    CHECK(has(followHints("dogforest --describe --level h --seed 1"), "You win"));
}

TEST_CASE("Hints and the coach change nothing but to mark the game as assisted") {
    const std::map<std::string, std::string> games{
        {"dinos --dinos 30 --seed 2", "su\nl\n\nsr\n"},
        {"dogforest --level h --seed 70", "r\ny\nu\nn\n"}};
    for (const auto& game : games) {
        const Folder folder;
        const std::string hinted = std::regex_replace(game.second, std::regex(".*\n"), "hint\n$&");
        outputOf(game.first + " --record " + folder / "plain", game.second);
        CHECK(occurrences(outputOf(game.first + " --record " + folder / "hinted", hinted),
                          "Hint: ") == 4);
        CHECK(occurrences(
                  outputOf(game.first + " --coach --record " + folder / "coached", game.second),
                  "Hint: ") == 5);
        for (const char* name : {"hinted", "coached"}) {
            CHECK(outputOf("wilds replay " + folder / name) ==
                  outputOf("wilds replay " + folder / "plain"));
            CHECK(loaded(folder / name).recording.credit.assisted);
        }
    }
}

TEST_CASE("Tab draws the route until the next move") {
    Seat seat("dogforest --level e --seed 1 --keys");
    seat.send("\t");
    CHECK(has(seat.see("Head for the"), "↑"));
    seat.send("l");
    CHECK_FALSE(has(seat.see("edge"), "↑"));
}

TEST_CASE("Each simulated game is the one that --auto shows") {
    for (const std::string game : {"dinos --mini", "dinos --dinos 20", "dogforest --fair"}) {
        for (const char* bot : {" --bot random", " --bot careful", " --bot best"}) {
            const std::string json =
                outputOf("wilds simulate " + game + bot + " --games 2 --seed 8 --json");
            const std::string shown = outputOf(game + bot + " --auto --seed 8") +
                                      outputOf(game + bot + " --auto --seed 9");
            CHECK(figure(json, "games") == 2);
            CHECK(figure(json, "turns") == occurrences(shown, "Move ("));
            CHECK(figure(json, "wins") ==
                  occurrences(shown, "You win") + occurrences(shown, "the exit!"));
        }
    }
}

TEST_CASE("A bot's game plays by itself on a terminal, and is never scored") {
    Seat seat("dinos --mini --auto --seed 1");
    seat.see("Space pauses");
    seat.send("++++++");
    CHECK(has(seat.see("this deal again"), "You win"));
    seat.send("q");
    CHECK(seat.finish().status == 0);
    CHECK(has(seat.screen().text(), "You win"));
    CHECK(seat.home().files().empty());

    store(seat.home() / "wilds/.keep", "");
    outputOf("dinos --mini --auto --record " + seat.home() / "wilds/bot");
    CHECK(run({{"wilds", "scores"}, {{"XDG_STATE_HOME", seat.home().path()}}}).out ==
          "There is no finished game yet.\n");
}

TEST_CASE("Ctrl-C prints what a simulation has") {
    Seat seat("wilds simulate dinos --mini --bot random --games 1000000000000");
    seat.await("Game ");
    seat.send("\x03");
    const Finished result = seat.finish();
    CHECK(result.signal == SIGINT);
    CHECK(has(result.out, "95% interval"));
}

TEST_CASE("A piped hint draws its route in arrows, and says so once") {
    const std::string out = outputOf("dogforest --level e --seed 1", "hint\n");
    CHECK(has(out, " ^ "));
    CHECK(occurrences(out, ": the route") == 1);
    CHECK((has(out, "123456789: planned meal") && has(out, "*: later meal")));
    CHECK_FALSE(has(out, "+"));
}
