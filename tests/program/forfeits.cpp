// A daily game is never forfeited unasked, and advice on an open game marks it.

#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds::test;

namespace {

const std::string dailyForest = "dogforest --level h --fair --daily ";
const std::string warning = "no longer count";
/// In today's forest, these break a wall and walk back.
const std::string aMistake = "u\ny\nd\n";

/// Each saved game's result and credit, the latest first.
std::string resultsIn(const Household& home) {
    std::string results;
    const std::string list = home.command("wilds list").out;
    for (std::string_view rest = list; has(rest, ":"); wilds::takeLine(rest)) {
        const std::string_view line = wilds::takeLine(rest);
        results += std::string(line.substr(line.rfind("  ") + 2)) + ';';
    }
    return results;
}

/// Types that at a terminal, and returns all that was written to it.
std::string typedAt(const Household& home, const std::string& command, const std::string& keys) {
    Seat seat(command, home.environment());
    seat.send(keys);
    return seat.finish().out;
}

/// Runs the command until it asks, answers, and leaves.
void answer(const Household& home, const std::string& command, const std::string& keys,
            const std::string& question, const std::string& rest) {
    Seat seat(command, home.environment());
    seat.send(keys);
    seat.see(question);
    seat.send(rest);
    CHECK(seat.finish().status == 0);
}

} // namespace

TEST_CASE("An undo or a hint asks first in a daily that counts, on every screen") {
    for (const std::string style : {"--no-keys", "--plain", "--describe"}) {
        for (const std::string command : {"undo", "hint"}) {
            const Household home;
            const std::string question = command == "undo" ? "Undo the last turn?" : "Take a hint?";
            answer(home, dailyForest + style, "l " + command + " y\n", question, "n\nq\n");
            CHECK(resultsIn(home) == "unfinished;");
            answer(home, "wilds resume " + style, command + '\n', question, "y\nq\n");
            CHECK(resultsIn(home) == "unfinished, assisted;");
        }
    }
    const Household home;
    answer(home, dailyForest + "--keys", "lz", "Undo the last turn?", "zurnq");
    CHECK(resultsIn(home) == "unfinished;");
}

TEST_CASE("A pipe is asked nothing about a daily") {
    const Household home;
    CHECK_FALSE(has(home.play(dailyForest + "--coach", "a", "u\nundo\nhint\n").out, "(y or n)"));
    CHECK_FALSE(has(home.command(dailyForest, "u\n").out, "(y or n)"));
}

TEST_CASE("The same command again offers to go on with an unfinished daily") {
    const std::string bySeed = "dogforest --level h --fair --seed " +
                               std::to_string(wilds::dailySeed(wilds::dayOf("2026-12-25").value()));
    for (const std::string& command : {dailyForest, dailyForest + "--plain", bySeed}) {
        const Household home;
        typedAt(home, dailyForest, "l\nq\n");
        answer(home, command, "", "Go on with it?", "q\n");
        answer(home, command, "n\n", "Begin it again", "n\n");
        answer(home, command, "", "Go on with it?", "y\nl\nq\n");
        CHECK(resultsIn(home) == "unfinished;");
        CHECK(loaded(home.files().back()).turns() == 2);
        answer(home, command, "n\n", "Begin it again", "y\nl\nq\n");
        CHECK(resultsIn(home) == "unfinished, practice;unfinished, assisted;");
    }
}

TEST_CASE("A daily that is dealt after the question of its level is offered again too") {
    const Household home;
    typedAt(home, dailyForest, "l\nq\n");
    answer(home, "dogforest --fair --daily", "h\n", "Go on with it?", "y\nl\nq\n");
    CHECK(resultsIn(home) == "unfinished;");
}

TEST_CASE("A bot or --debug asks before it shows a daily that can still count") {
    for (const std::string option : {"--auto", "--debug", "--debug --plain"}) {
        for (const bool begun : {false, true}) {
            const Household home;
            typedAt(home, dailyForest, begun ? "l\nq\n" : "q\n");
            const std::string out = typedAt(home, dailyForest + option, "n\n");
            CHECK(has(out, option == "--auto" ? "bot" : "--debug?"));
            CHECK_FALSE(has(out, " T "));
            CHECK(resultsIn(home) == (begun ? "unfinished;" : ""));
            Seat seat(dailyForest + option, home.environment());
            seat.see(warning);
            seat.send("y\n");
            seat.see(option == "--auto" ? "Moves      2" : " T ");
            seat.send("q\n");
            seat.finish();
            const bool isBots = option == "--auto" && !begun;
            CHECK(has(home.command("wilds").out, isBots ? "a bot played it" : "begun, assisted"));
        }
    }
}

TEST_CASE("The coach asks before a daily, which is played without it on a no") {
    const Household home;
    store(home / ".config/wilds/options", "--coach\n");
    Seat seat("wilds", home.environment());
    seat.send("today-forest\r");
    CHECK_FALSE(has(seat.see("Play with the coach?"), "Expect to arrive"));
    seat.send("nl");
    CHECK_FALSE(has(seat.see("Moves      1"), "Expect to arrive"));
    CHECK(resultsIn(home) == "unfinished;");
    seat.send("q\ry");
    CHECK(has(seat.see("Expect to arrive"), "assisted"));
}

TEST_CASE("The review of an unfinished daily asks before it plays on or advises") {
    for (const std::string key : {"p", "\t", "\r"}) {
        const Household home;
        typedAt(home, dailyForest, aMistake + "q\n");
        Seat seat("wilds review", home.environment());
        seat.see("Either makes");
        seat.send(key);
        seat.see(warning);
        seat.send("n");
        seat.see("Mistake ");
        CHECK(resultsIn(home) == "unfinished;");
        seat.send(key + "yq");
        seat.finish();
        CHECK(resultsIn(home).ends_with("unfinished, assisted;"));
    }
}

TEST_CASE("A report on an unfinished daily gives better moves only to a person who agrees") {
    const Household home;
    typedAt(home, dailyForest, aMistake + "q\n");
    const std::string piped = home.command("wilds review").out;
    CHECK((has(piped, "a mistake") && !has(piped, "Better")));
    CHECK_FALSE(has(typedAt(home, "wilds review --describe", "n\n"), "Better"));
    CHECK(resultsIn(home) == "unfinished;");
    CHECK(has(typedAt(home, "wilds review --describe", "y\n"), "Better"));
    CHECK(resultsIn(home) == "unfinished, assisted;");
}

TEST_CASE("Advice from anywhere marks the open game that it helps") {
    const std::string game = "dogforest --level h --seed 11 ";
    const std::vector<std::pair<std::string, std::string>> ways{
        {"wilds review", "\tq"},
        {"wilds review --no-save", "\rq"},
        {"wilds review --plain", ""},
        {"wilds resume --no-save", "hint\nq\n"},
        {game + "--auto", "q"}};
    for (const auto& way : ways) {
        INFO(way.first);
        const Household home;
        typedAt(home, game, "u\nd\nq\n");
        typedAt(home, "wilds review", "\x1B[D\x1B[Cq");
        CHECK(resultsIn(home) == "unfinished;");
        typedAt(home, way.first, way.second);
        home.command("wilds resume", repeated("u\nno\nd\nno\n", 60));
        CHECK(has(home.command("wilds replay --check").out, "turns, assisted\n"));
    }
}

TEST_CASE("Help before the first move begins the game") {
    const std::map<std::string, std::string> ways{
        {"--keys", "\tq"}, {"--coach", "q\n"}, {"--debug", "q\n"}};
    const std::string game = "dogforest --level h --seed 70 ";
    for (const auto& way : ways) {
        for (const std::string& next : {std::string("wilds resume"), game}) {
            const Household home;
            typedAt(home, game + way.first, way.second);
            CHECK(resultsIn(home) == "unfinished, assisted;");
            Seat seat(next, home.environmentAt(testClock + 60));
            seat.send(losingForest + "q\n");
            seat.finish();
            CHECK(resultsIn(home) ==
                  (next == game ? "lost in 9 turns, practice;" : "lost in 9 turns, assisted;"));
        }
    }
}

TEST_CASE("A file with no move takes a game's credit, but never its place") {
    const std::string game = "dogforest --level h --seed 70";
    const auto helpAt = [](const std::string& date) {
        return "wilds recording 1\ngame dogforest\noption level h\nseed 70\ndate " + date +
               "T00:00:00Z\nassisted\n";
    };
    for (const bool helpIsLater : {true, false}) {
        const Household home;
        home.play(game, "a", "u\n");
        store(home.gamesFolder + "b", helpAt(helpIsLater ? "2026-12-26" : "2026-12-24"));
        CHECK(resultsIn(home) == (helpIsLater ? "unfinished, assisted;" : "unfinished, practice;"));
        home.command("wilds resume", repeated("u\nno\nd\nno\n", 60));
        const wilds::VerifiedGame finished = loaded(home.gamesFolder + "a");
        CHECK((finished.outcome && !finished.credit.counts()));
    }
}

TEST_CASE("A daily that is early or not saved has nothing to forfeit, and its line says so") {
    const std::map<std::string, std::string> caveats{{"--daily=2027-03-01", ", played early\r"},
                                                     {"--daily --no-save", ", not saved\r"}};
    for (const auto& entry : caveats) {
        const std::string out = typedAt(Household(), "dinos --plain " + entry.first,
                                        "hint\n" + repeated("\n", 99) + "n\n");
        CHECK_FALSE(has(out, warning));
        CHECK(has(out, entry.second));
    }
}

TEST_CASE("After a daily is lost and undone, home, the line and the scores give the loss") {
    const Household home;
    const auto lineIn = [](const std::string& out) {
        const std::string line = out.substr(out.rfind("Wilds daily"));
        return line.substr(0, line.find('\r'));
    };
    const std::string lost =
        lineIn(typedAt(home, "dinos --dinos 60 --daily --keys", repeated(" ", 2000) + "zq"));
    CHECK((has(lost, ": lost in ") && !has(lost, "assisted")));
    for (const bool finished : {false, true}) {
        if (finished) {
            CHECK(lineIn(typedAt(home, "wilds resume --keys", "ud" + repeated(" ", 2000) + "q")) ==
                  lost);
        }
        Seat seat("wilds", home.environment());
        seat.send("today-valley\r");
        CHECK(has(seat.see("Wilds daily"), "Go on") != finished);
        seat.send("qq");
        CHECK(lineIn(seat.finish().out) == lost);
        CHECK(home.command("wilds scores").out.starts_with("dinos --dinos 60\n  played 1, won 0"));
    }
}

TEST_CASE("A daily is offered for deletion only once its day is over everywhere") {
    const Household home;
    home.play(dailyForest, "a", aMistake);
    for (const long hoursOn : {0, 23, 25}) {
        Seat seat("wilds", home.environmentAt(testClock + hoursOn * 3600));
        seat.send("games\r\r");
        CHECK(has(seat.see("Replay"), "Delete") == (hoursOn == 25));
    }
}
