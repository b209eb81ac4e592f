#include "recording/scores.hpp"
#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"
#include "terminal/Menu.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

constexpr long hour = 3600;

/// The test clock stands at noon, UTC, on Friday 25 December.
Seat::Environment inLosAngeles(const Household& home, long hoursOn) {
    return {{"HOME", home.path()},
            {"TZ", "PST8"},
            {"WILDS_CLOCK", std::to_string(testClock + hoursOn * hour)}};
}

} // namespace

TEST_CASE("Home goes by the player's own calendar, and evenings in a row count") {
    const Household home;
    for (const long evening : {-9, 15, 39}) { // 7 in the evening, and tomorrow in UTC
        Seat seat("wilds", inLosAngeles(home, evening));
        seat.send("today-valley\r" + repeated(" ", 2000));
        CHECK(has(seat.see("The advisor "), "The next daily is in 5 h 0 min."));
        seat.send("qq");
        CHECK_FALSE(has(seat.finish().out, "played late"));
    }
    Seat soon("wilds", inLosAngeles(home, 39));
    soon.see("Saturday 26 December, 3 days in a row, best run 3 days");
    Seat later("wilds", inLosAngeles(home, 39 + 48));
    later.see("Monday 28 December, best run 3 days");
}

TEST_CASE("The option --daily deals the home screen's game, at any hour and with any defaults") {
    for (const long hours : {-11, -5, -3, 11, 13}) { // around midnight, here and in UTC
        for (const GameEntry& game : games()) {
            const Household home;
            home.play("dinos --mini --seed 185", "a", winning);
            Seat::Environment environment = inLosAngeles(home, hours);
            environment["WILDS_OPTIONS"] = "--mini --level e --no-fair --keys";
            Seat atHome("wilds", inLosAngeles(home, hours));
            atHome.send("today-" + game.place + '\r');
            Seat inShell(game.name + " --daily", environment);
            CHECK(inShell.see("quit\n") == atHome.see("Daily      2026"));
        }
    }
}

TEST_CASE("With an option for its size, level or fairness, --daily deals the game that it says") {
    const auto variantOf = [](std::string_view line, std::string_view defaults = "") {
        const Request request = parsed(line, defaults);
        return request.game->variantOf(dealOf(request));
    };
    CHECK(variantOf("dinos --daily --coach") == "dinos --dinos 60");
    CHECK(variantOf("dinos --daily --dinos 100") == "dinos");
    CHECK(variantOf("dinos --daily --rows 9") == "dinos --rows 9");
    CHECK(variantOf("dinos --mini --daily") == "dinos --rows 3 --cols 3 --dinos 2");
    CHECK(variantOf("dogforest --daily --debug --name Rex") == "dogforest --level h --fair");
    CHECK(variantOf("dogforest --daily --no-fair") == "dogforest");
    CHECK(variantOf("dogforest --daily --fair", "--level m") == "dogforest --level m --fair");
    CHECK(variantOf("dogforest", "--daily") == "dogforest --level h --fair");
    CHECK(variantOf("dogforest", "--daily --level e") == "dogforest --level e");
    CHECK(variantOf("dogforest --no-daily", "--daily") == "dogforest");
}

TEST_CASE("The command in a line to share deals that very game") {
    for (const std::string line :
         {"dinos", "dinos --dinos 60", "dinos --dinos 100", "dinos --mini", "dogforest",
          "dogforest --level h", "dogforest --level h --fair", "dogforest --level e --fair"}) {
        const std::string out = run({wordsOf(line + " --daily --bot random")}).out;
        const std::size_t start = out.rfind("2026-12-25, ") + 12;
        const std::string command = out.substr(start, out.find(':', start) - start);
        CHECK(run({wordsOf(command + " --bot random")}).out == out);
    }
}

TEST_CASE("A stored daily of the classic valley is still that game, and counts for its day") {
    const Household home;
    const std::string stored = contentsOf(fixtureFile("valley-daily"));
    store(home.gamesFolder + "a", stored);
    Seat seat("wilds", home.environment());
    CHECK(has(seat.see("1 day in a row"), "Today's valley   not played yet"));
    store(home.gamesFolder + "a", stored.substr(0, stored.find("su ")));
    CHECK(has(home.command("dinos --resume", "su\n").out,
              "dinos --rows 15 --cols 18 --dinos 100 --daily: lost in 1 turn with 100"));
}

TEST_CASE("A game is on time if it began while it was that date anywhere") {
    const Day day = dayOf("2026-12-25").value();
    CHECK(timingOf("2026-12-24T09:59:59Z", day) == Timing::early);
    CHECK(timingOf("2026-12-24T10:00:00Z", day) == Timing::onTime);
    CHECK(timingOf("2026-12-26T11:59:59Z", day) == Timing::onTime);
    CHECK(timingOf("2026-12-26T12:00:00Z", day) == Timing::late);
}

TEST_CASE("A menu that is left open is done once it is outdated") {
    bool outdated = false;
    Menu menu{"", "", {{"one", "One"}}};
    menu.isOutdated = [&] { return outdated; };
    MenuWidget widget(menu);
    CHECK(widget.patience());
    CHECK(widget.tick() == Flow::stay);
    outdated = true;
    CHECK(widget.tick() == Flow::done);
}

TEST_CASE("An earlier day can be played late, and its line to share is shown again") {
    const Household home;
    Seat seat("wilds", home.environment());
    seat.send("earlier\r8\r" + repeated(" ", 2000));
    CHECK(has(seat.see("A newer daily is out."), "Daily      2026-12-22"));
    seat.send("qqq");
    seat.finish();

    Seat again("wilds", home.environment());
    CHECK_FALSE(has(again.see("How to play"), "in a row"));
    again.send("earlier\r8\r");
    again.see("Wilds daily 2026-12-22, dinos --daily: lost in");
    again.send("qqq");
    const std::string out = again.finish().out;
    CHECK(has(out.substr(out.rfind("\x1B[?1049l")), ", played late"));
}

TEST_CASE("The home screen's dailies have rows of their own on the screen, but not in a pipe") {
    const Household home;
    home.play("dinos --dinos 60 --daily", "a", repeated("\n", 2000));
    home.play("dinos --dinos 60 --seed 1", "b", repeated("\n", 2000));
    CHECK(home.command("wilds scores").out.starts_with("dinos --dinos 60\n  played 2,"));
    Seat seat("wilds scores", home.environment());
    const std::string table = seat.finish().out;
    CHECK(has(table, "\nDaily valley       1 "));
    CHECK(has(table, "\nValley of 60       1 "));
}

TEST_CASE("A forest's line to share gives par") {
    const std::string out =
        run({wordsOf("dogforest --level h --fair --daily=2020-02-29 --auto")}).out;
    const int left = std::stoi(out.substr(out.rfind(" with ") + 6));
    const int par =
        wilds::parOf(games()[1], dealOf(parsed("dogforest --level h --fair --daily=2020-02-29")));
    CHECK(has(out, ", " + wilds::againstPar(left - par) + ", played late, not saved\n"));
}

TEST_CASE("Every date that is accepted is spelt again as it was given") {
    for (const std::string date :
         {"0000-01-01", "0987-06-05", "1969-12-31", "2028-02-29", "9999-12-31"}) {
        CHECK(dateOf(dayOf(date).value()) == date);
    }
}
