#include "support/puzzles.hpp"
#include "recording/Tries.hpp"
#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <csignal>

using namespace wilds;
using namespace wilds::test;

namespace {

// The tests' clock stands at 25 December 2026.
const std::string bestWalk = "drlddddrrrruurrru";
const std::string valleyKeys = "r\rd\r.\rd\r";
const std::string rightKeys = valleyKeys + bestWalk + '\r';
const std::string rightLines = replaced(replaced(rightKeys, "\r", "\n"), ".", "stand");
const std::string fixture = contentsOf(WILDS_TESTS_DIR "/fixtures/v1-puzzles.txt");

/// For a run without end, in which every puzzle is solved.
std::string linesThatSolve(Seed seed, int count) {
    std::string lines;
    for (const PuzzlePick& pick : climbOf(seed, count, games())) {
        lines += lineThatSolves(pick.deal().exercise) + '\n';
    }
    return lines;
}

std::string fileIn(const Household& home) {
    return home.gamesFolder + "puzzles/2026-12-25.txt";
}

} // namespace

TEST_CASE("A day's puzzles never change, and a pipe stores nothing of them") {
    const Household home;
    const Finished result = home.command("wilds puzzles --ascii", rightLines);
    CHECK(has(result.out, ": D . @ . . . . . :\n: . . D . . . . . :\n"));
    CHECK(occurrences(result.out, "Yes!") == 5);
    CHECK(occurrences(result.out, "Staying may be safe too") == 1);
    CHECK(result.out.ends_with("Wilds puzzles 2026-12-25: 5 of 5  #####, not saved\n"));
    CHECK(home.files().size() == 1); // the household's own
    const std::string late =
        home.command("wilds puzzles --daily=2026-12-01 --describe", repeated("hint\n", 5)).out;
    CHECK(late.ends_with("Wilds puzzles 2026-12-01: 0 of 5, played late, not saved\n"));
    CHECK((has(late, "Four steps away: ") && !has(late, "@")));
    CHECK((has(late, "Row 1: ") && has(late, "Its steps: ") && !has(late, "#")));
}

TEST_CASE("A wrong step is refuted on the board, and only the first try counts") {
    const Household home;
    Seat seat("wilds puzzles", home.environment());
    seat.send("\r\rr\r\t\r.\r"); // Enter is no try, and Tab gives the second puzzle up
    seat.see("4 of 5");
    seat.send("r");
    const std::string refuted = seat.see("cornered");
    CHECK((has(refuted, "●○●○·") && has(refuted, "cannot move until you press Enter")));
    seat.send("d\r"); // no move is made on the refutation
    seat.see("Find a better move.");
    seat.send("d\r\t\r");
    CHECK(has(seat.see("Wilds puzzles 2026-12-25: 2 of 5  ●○●○○"), "Without end"));
    seat.send("q");
    const std::string out = seat.finish().out;
    CHECK(has(out.substr(out.rfind("\x1B[?1049l")), "2 of 5"));

    Seat again("wilds", home.environment());
    const std::string screen = again.see("solved 2 of 5  ●○●○○");
    CHECK((has(screen, "1 day in a row") && has(screen, ">   Today's valley")));
}

TEST_CASE("A forest's steps can be taken back, and its first arrival is the try") {
    const Household home;
    Seat seat("wilds puzzles", home.environment());
    seat.send(valleyKeys);
    seat.see("first arrival counts");
    seat.send("l");
    seat.see("the edge");
    seat.send("rrzz\x7Fzdrlddddrrrruurudrr");
    seat.see("Strength   ");
    CHECK(parseTries(contentsOf(fileIn(home))).at(5) == Try::none);
    seat.send("u");
    seat.see("Home with 6, which is 4 short.");
    CHECK(parseTries(contentsOf(fileIn(home))).at(5) == Try::missed);
    seat.send("\r\t");
    const std::string screen = seat.see("A best route brings 10. It eats");
    CHECK((has(screen, "Yours") && has(screen, "your way")));
}

TEST_CASE("A typed run of steps is taken whole, and stops at a step that cannot be taken") {
    const std::string out = run({wordsOf("wilds puzzles --describe")},
                                "r\nd\nstand\nd\nrr x\nrrllld\n UNDO undo undo undo\nlook\n")
                                .out;
    CHECK(occurrences(out, "That is the edge") == 1);
    CHECK(occurrences(out, "Strength 8, at row 1, column 1.") == 3);
    CHECK(occurrences(out, "Row 2: a meal of 5 in column 2;") == 2);

    Seat seat("wilds puzzles --no-keys");
    seat.send("r\r\rd\r\rstand\r\rd\r\r" + bestWalk + "rr\r");
    seat.see("Yes! Home with 10");
}

TEST_CASE("A finished day sets what was missed again, and that changes no result") {
    const Household home;
    const std::string tries =
        fixture + "4 solved 2026-12-25T09:00:00Z\n5 solved 2026-12-25T09:00:00Z\n";
    store(fileIn(home), tries);
    Seat seat("wilds puzzles", home.environment());
    seat.see("the one that you missed");
    seat.send("2\r");
    CHECK_FALSE(has(seat.see("The least risk"), "counts"));
    seat.send("d");
    seat.see("Yes!");
    seat.send("\r");
    seat.see("4 of 5  ●○●●●");
    CHECK(contentsOf(fileIn(home)) == tries);
}

TEST_CASE("A try is stored before it is answered, so being killed gives no fresh one") {
    const Household home;
    Seat seat("wilds puzzles", home.environment());
    seat.send("u");
    seat.see("Not that.");
    seat.signal(SIGKILL);
    seat.finish();
    CHECK(contentsOf(fileIn(home)) == "wilds puzzles 1\n1 missed 2026-12-25T12:00:00Z\n");
    Seat again("wilds puzzles", home.environment());
    CHECK(has(again.see("2 of 5"), "○····"));
    CHECK(home.command("wilds list").err.empty()); // it is not taken for a recording
}

TEST_CASE("Two terminals lose no try, and the earlier one stands") {
    const Household home;
    Seat first("wilds puzzles", home.environment());
    Seat second("wilds puzzles", home.environment());
    second.see("1 of 5");
    first.send("u\t\rd");
    first.see("Yes! Step down.");
    second.send("r\r");
    CHECK(has(second.see("3 of 5"), "○●···"));
}

TEST_CASE("The tries of version 1 go on where they stopped, however the file was saved again") {
    const std::string spaced =
        "\xEF\xBB\xBF" + replaced(replaced(fixture, "\n", " \r\n\r\n"), "solved", " SOLVED");
    for (const std::string& text : {fixture, spaced, fixture.substr(0, fixture.size() - 1)}) {
        const Household home;
        store(fileIn(home), text);
        Seat seat("wilds puzzles", home.environment());
        CHECK(has(seat.see("5 of 5"), "●○●○·"));
        seat.send(bestWalk + '\r');
        seat.see("3 of 5  ●○●○●");
        CHECK(contentsOf(fileIn(home)).starts_with(text));
        CHECK(parseTries(contentsOf(fileIn(home))).decided() == puzzlesPerDay);
    }
}

TEST_CASE("A puzzle that was left halfway is missed, unless a later line decides it") {
    CHECK(parseTries(fixture).results ==
          std::array{Try::solved, Try::missed, Try::solved, Try::missed, Try::none});
    const std::string late = "1 halfway 2026-12-25T09:00:00Z\n2 halfway 2026-12-25T09:00:00Z\n"
                             "2 solved 2026-12-25T09:00:00Z\n";
    CHECK(parseTries(fixture + late).results == parseTries(fixture).results);
}

TEST_CASE("A file of tries that is cut short anywhere keeps its whole lines") {
    for (std::size_t cut = 0; cut < fixture.size(); ++cut) {
        for (const std::string& zeros : {std::string(), std::string(3, '\0')}) {
            const std::string text = fixture.substr(0, cut);
            const std::string whole = text.substr(0, text.rfind('\n') + 1);
            const std::string next = fixture.substr(0, fixture.find('\n', cut));
            INFO(text);
            const auto kept = parseTries(text + zeros).results;
            CHECK((kept == parseTries(whole).results || kept == parseTries(next).results));
        }
    }
    const Household home;
    const std::string first = "wilds puzzles 1\n1 solved 2026-12-25T08:00:00Z\n";
    store(fileIn(home), first + "2 mi");
    CHECK(has(home.command("wilds").out, "1 day in a row"));
    Seat seat("wilds puzzles", home.environment());
    seat.send("d");
    seat.see("Yes!");
    CHECK(contentsOf(fileIn(home)) == first + "2 solved 2026-12-25T12:00:00Z\n");
}

TEST_CASE("A damaged file of tries is named and left as it is, and the puzzles go on") {
    const std::map<std::string, std::string> causes{{fixture + "5 sol\n", "line 7: expected"},
                                                    {"wilds puzzles 2\n", "needs a newer Wilds"},
                                                    {"\x1B[2J", "not a file of puzzle results"}};
    for (const auto& entry : causes) {
        const Household home;
        store(fileIn(home), entry.first);
        Seat seat("wilds puzzles --plain", home.environment());
        seat.send(rightLines + "q\n");
        const std::string out = seat.finish().out;
        CHECK((has(out, fileIn(home)) && has(out, entry.second) && has(out, "5 of 5  ")));
        CHECK(contentsOf(fileIn(home)) == entry.first);
        const Finished homeScreen = home.command("wilds", "q\n");
        CHECK((has(homeScreen.err, fileIn(home)) && has(homeScreen.out, "Classic valley")));
    }
}

TEST_CASE("With --no-save no try is stored") {
    Seat seat("wilds puzzles --no-save");
    seat.send(rightKeys);
    seat.see("5 of 5  ●●●●●");
    CHECK(seat.home().files().empty());
}

TEST_CASE("Only a try that is stored on or after its day is said to count") {
    CHECK(has(Seat("wilds puzzles").see("1 of 5"), "first try counts"));
    const std::map<std::string, std::string> lines{{"--no-save", "0 of 5  ○○○○○, not saved"},
                                                   {"--daily=2027-02-02", "○○○○○, played early"},
                                                   {"--no-daily", "6, at level 1"}};
    for (const auto& entry : lines) {
        Seat seat("wilds puzzles " + entry.first);
        CHECK_FALSE(has(seat.see("Make a move"), "counts"));
        seat.send(repeated("\t\r", 5));
        seat.see(entry.second);
    }
}

TEST_CASE("A try that cannot be stored is told so along with its result") {
    const Household home;
    Seat seat("wilds puzzles", home.environment());
    seat.see("first try counts");
    store(home.gamesFolder + "puzzles", "a file where the folder should be");
    seat.send("r");
    CHECK(has(seat.see("Yes!"), "Your tries are not saved"));
    seat.send("\r");
    CHECK_FALSE(has(seat.see("2 of 5"), "counts"));
}

TEST_CASE("Puzzles and lessons take lines from whoever chose them, and give help") {
    for (const std::string command : {"wilds puzzles", "wilds learn"}) {
        for (const std::string help :
             {" ?", "--no-keys ?\r", "--no-keys help\r", "--plain help\r"}) {
            const Household home;
            Seat seat(command + ' ' + help.substr(0, help.find(' ')), home.environment(),
                      Window{50, 100});
            seat.send(help.substr(help.find(' ') + 1));
            const std::string screen = seat.see("give up, and see the answer");
            for (const char* absent : {"Not that", "hunt", "undo", "assisted", "three rules"}) {
                CHECK_FALSE(has(screen, absent));
            }
            CHECK(home.files().size() == 1); // the household's own
        }
    }
    const Household home;
    Seat seat("wilds puzzles --no-keys", home.environment());
    seat.send("dull\r");
    seat.see("Type u, d, l or r");
    seat.send(" Right \r\rdown\r\rq\r");
    CHECK(seat.finish().status == 0);
    CHECK(parseTries(contentsOf(fileIn(home))).count(Try::solved) == 2);
}

TEST_CASE("The help of a route and of a lesson has its own rules, and the keys that work there") {
    const auto helpAfter = [](const std::string& command, const std::string& keys) {
        Seat seat(command, {}, Window{50, 100});
        seat.send(keys + '?');
        return seat.see("give up, and see the answer");
    };
    const std::string route = helpAfter("wilds puzzles", valleyKeys);
    CHECK((has(route, "no traps.") && has(route, "z or -") && has(route, "Backspace")));
    const std::string lesson = helpAfter("wilds learn dogforest", "");
    CHECK((has(lesson, "detour pays") && !has(lesson, "z or -")));
    for (const char* absent : {"levels", "yes, knock", "easy", "Par is", "assisted"}) {
        CHECK_FALSE((has(route, absent) || has(lesson, absent)));
    }
    CHECK_FALSE((has(route, "50") || has(route, "hidden")));
    CHECK(has(helpAfter("wilds learn", repeated("\t\r", 6)), "h, x or +"));
}

TEST_CASE("A run without end gets harder while the player is right, and a seed repeats it") {
    const std::string command = "wilds puzzles --seed 7";
    const Finished result = run({wordsOf(command)}, linesThatSolve(7, 7) + repeated("hint\n", 3));
    for (const char* place : {"1, at level 1", "7, at level 7", "8, at level 7", "9, at level 6"}) {
        CHECK(has(result.out, concat("Puzzle ", place)));
    }
    CHECK(has(result.err, command));
    CHECK(has(result.out, "at the first try, with a streak of 7.\n"));
    CHECK(has(run({wordsOf("wilds puzzles --no-daily")}).out, "Puzzle 1, at level 1"));
}

TEST_CASE("The best streak is stored, a run counts once, and the scores show it with the days") {
    const Household home;
    const std::string file = home.gamesFolder + "puzzles/streaks.txt";
    const auto play = [&](Seed seed, int count) {
        Seat seat(concat("wilds puzzles --plain --seed ", seed), home.environment());
        seat.send(linesThatSolve(seed, count) + "q\n");
        return seat.finish().out;
    };
    CHECK(
        has(play(1, 2), "You solved 2 of 2 at the first try, with a streak of 2, your best yet!"));
    CHECK(has(play(1, 3), "with a streak of 3.\r\n"));
    CHECK(has(play(2, 1), "Your best streak is 2."));
    CHECK(home.command("wilds scores").out == "Puzzles\n  2 runs without end: best streak 2\n"
                                              "  Highest level solved at the first try: 2\n");

    store(file, contentsOf(WILDS_TESTS_DIR "/fixtures/v1-streaks.txt") + "9 4");
    store(fileIn(home), fixture);
    home.play("dinos --mini --seed 185", "a", winning);
    CHECK(home.command("wilds scores")
              .out.ends_with("\nPuzzles\n  1 day: solved 2 of 4, and all five on 0 days\n"
                             "  2 runs without end: best streak 3\n"
                             "  Highest level solved at the first try: 3\n"));
    CHECK(has(Seat("wilds scores", home.environment()).finish().out, "best streak 3"));

    store(file, "wilds streaks 3\n");
    CHECK(has(play(3, 1), "needs a newer Wilds"));
    CHECK(has(home.command("wilds scores").err, file));
    CHECK(contentsOf(file) == "wilds streaks 3\n");
}

TEST_CASE("Without a seed, a run begins at the level where the last one ended") {
    const Household home;
    const std::string file = home.gamesFolder + "puzzles/streaks.txt";
    const std::string stored = contentsOf(WILDS_TESTS_DIR "/fixtures/v2-streaks.txt");
    store(file, stored + "9 1 5 2027-01-0");
    CHECK(home.command("wilds scores").out == "Puzzles\n  2 runs without end: best streak 3\n"
                                              "  Highest level solved at the first try: 6\n");
    Seat seat("wilds puzzles --no-daily", home.environment());
    seat.see("1, at level 5");
    seat.send("\tq");
    CHECK_FALSE(has(seat.finish().out, "--seed")); // which would set other puzzles
    CHECK(contentsOf(file).starts_with(stored));
    CHECK(occurrences(contentsOf(file), "wilds streaks") == 2);

    Seat("wilds puzzles --no-daily", home.environment()).see("1, at level 4");
    Seat("wilds puzzles --seed 3", home.environment()).see("1, at level 1");
    CHECK(has(home.command("wilds puzzles --no-daily").out, "1, at level 1"));
}

TEST_CASE("The streaks of version 1 stay as they are, with version 2 after them") {
    const Household home;
    const std::string file = home.gamesFolder + "puzzles/streaks.txt";
    const std::string stored = contentsOf(WILDS_TESTS_DIR "/fixtures/v1-streaks.txt");
    store(file, stored);
    CHECK(home.command("wilds scores").out == "Puzzles\n  2 runs without end: best streak 3\n");
    Seat seat("wilds puzzles --plain --seed 1", home.environment());
    seat.send(linesThatSolve(1, 1) + "hint\nq\n");
    CHECK(has(seat.finish().out, "Your best streak is 3."));
    CHECK(contentsOf(file) == stored + "wilds streaks 2\n1 1 1 2026-12-25T12:00:00Z\n"
                                       "1 0 2 2026-12-25T12:00:00Z\n");
}

TEST_CASE("Home fits a small window, and opens on the first thing that is unplayed today") {
    const Household home;
    home.play("dinos --mini --seed 185", "a", winning);
    CHECK(has(Seat("wilds", home.environment()).see("How to play"), ">   Today's puzzles"));
    store(fileIn(home), fixture + "4 solved 2026-12-25T09:00:00Z\n5 missed 2026-12-25T09:00:00Z\n");
    home.play("dinos --dinos 60 --daily", "b", repeated("\n", 2000));
    CHECK(has(Seat("wilds", home.environment()).see("How to play"), ">   Today's forest"));
    home.play("dogforest --level h --fair --daily --auto", "c", "");
    CHECK(has(Seat("wilds", home.environment()).see("How to play"), "> 1 Classic valley"));

    home.play("dinos --seed 1 --dinos 5", "d", "\n");
    for (const Window window : {Window{24, 80}, Window{20, 50}}) {
        const std::string screen = Seat("wilds", home.environment(), window).see("Go on");
        CHECK((has(screen, "How to play") && has(screen, "●○●●○") && has(screen, "q leaves")));
    }
}

TEST_CASE("A puzzle's question and its teaching fit a small window") {
    Seat seat("wilds puzzles", {}, Window{20, 50});
    CHECK(has(seat.see("1 of 5"), "wall."));
    seat.send("r\r");
    CHECK(has(seat.see("2 of 5"), "first."));
    seat.send("d\r");
    CHECK(has(seat.see("3 of 5"), "is."));
    seat.send(".\rd\r");
    CHECK(has(seat.see("5 of 5"), "free."));
}

TEST_CASE("The answer has each square's risk on the board, and in words where squares are small") {
    const auto answerIn = [](Window window) {
        Seat seat("wilds puzzles --daily=2027-01-05 --ascii", {}, window);
        seat.send("\t\r\t");
        return seat.see("That is");
    };
    const std::string large = answerIn({24, 80});
    CHECK((has(large, "< 44 @ 65 58%") && has(large, "44 risk, in %")));
    const std::string small = answerIn({20, 50});
    CHECK((has(small, "68%,") && !has(small, "risk, in %")));
}

TEST_CASE("The streak changes with the answer, and not with the next puzzle") {
    Seat seat("wilds puzzles --seed 7");
    seat.see("Streak     0");
    seat.send(replaced(replaced(linesThatSolve(7, 1), "\n", ""), "stand", "."));
    CHECK(has(seat.see("Yes!"), "Streak     1"));
}

TEST_CASE("A small window has the whole of each answer") {
    for (int day = 1; day <= 9; ++day) {
        const std::string date = concat("2027-01-0", day);
        Seat seat("wilds puzzles --daily=" + date, {}, Window{20, 50});
        for (const PuzzlePick& pick : puzzlesOf(dayOf(date).value(), games())) {
            seat.see(concat(pick.idea->level, " of 5"));
            seat.send("\t");
            const std::string screen = seat.see("Enter goes on");
            std::size_t at = 0;
            for (const std::string& word : wordsOf(pick.deal().exercise.reveal({}).text)) {
                at = screen.find(word, at);
            }
            INFO(screen);
            CHECK(at != std::string::npos);
            seat.send("\r");
        }
    }
}
