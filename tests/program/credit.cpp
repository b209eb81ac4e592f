// How a game counts, as each screen and command says it.

#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/play.hpp"

using namespace wilds::test;

namespace {

const std::string firstMove = winning.substr(0, winning.find('\n') + 1);
const std::string otherMoves = winning.substr(firstMove.size());

/// Deletes the game that has that number in the list.
void deleteFromList(const Household& home, int number) {
    Seat seat("wilds", home.environment());
    seat.send("games\r" + std::to_string(number) + "\rdelete\ryes\r");
    seat.see("Deleted.");
}

std::string checked(const Household& home, const std::string& file) {
    return home.command("wilds replay --check " + file).out;
}

} // namespace

TEST_CASE("A game that a bot finishes is a bot's") {
    const Household home;
    home.play("dinos --mini --seed 185", "a", firstMove);
    home.command("dinos --resume --json", "q\n");
    CHECK(checked(home, home.gamesFolder + "a").ends_with("after 1 turn\n"));
    for (std::string_view rest = otherMoves; !rest.empty();) {
        home.command("dinos --resume --json", std::string(wilds::takeLine(rest)) + '\n');
    }
    CHECK(checked(home, home.gamesFolder + "a").ends_with("won in 8 turns, by the custom bot\n"));
    CHECK(has(home.command("wilds list").out, "won in 8 turns, by a bot\n"));
    CHECK(home.command("wilds scores").out == "There is no finished game yet.\n");
}

TEST_CASE("A game that was rehearsed from its review is assisted, wherever its file is") {
    for (const bool isInFolder : {true, false}) {
        const Household home;
        const std::string file = isInFolder ? home.gamesFolder + "a" : home / "a";
        home.command("dinos --mini --seed 185 --record " + file, firstMove);
        Seat review("wilds review " + file, home.environment());
        review.send("\x1B[Fp q");
        review.finish();
        home.command("wilds resume " + file, otherMoves);
        CHECK(loaded(file).result() == "won in 8 turns, assisted");
    }
}

TEST_CASE("Any later attempt makes an unfinished game assisted, even if it is then deleted") {
    for (const std::string later : {"", " --auto"}) {
        const Household home;
        home.play("dinos --mini --seed 185", "a", firstMove);
        home.play("dinos --mini --seed 185" + later, "b", winning);
        CHECK(has(home.command("wilds list").out, "unfinished, assisted\n"));
        deleteFromList(home, 1);
        home.command("dinos --resume", otherMoves);
        CHECK(loaded(home.gamesFolder + "a").result() == "won in 8 turns, assisted");
    }
}

TEST_CASE("A daily that is open in two terminals asks the second, and then counts in neither") {
    const Household home;
    const std::string daily = "dinos --daily --rows 1 --cols 9 --dinos 1 --keys";
    Seat first(daily, home.environment());
    Seat second(daily, home.environment());
    first.see("Daily      2026-12-25\n");
    second.see("Daily      2026-12-25\n");
    first.send("u");
    first.see("Turns      1");
    second.send(" ");
    second.see("Begin it again");
    second.send("y");
    for (Seat* seat : {&second, &first}) {
        const std::string caveat = seat == &second ? ", practice" : ", assisted";
        seat->send(repeated(" ", 2000));
        CHECK(has(seat->see("The advisor "), "Dinosaur valley" + caveat));
        seat->send("q");
        CHECK(has(seat->finish().out, " left" + caveat + ", accuracy"));
    }
}

TEST_CASE("Deleting a first attempt leaves the second as practice") {
    const Household home;
    const std::string daily = "dogforest --daily --level h --fair";
    home.play(daily, "a", repeated("u\nno\nd\nno\n", 60));
    std::string best;
    const wilds::PlayedGame game = playedByBot(
        "dogforest --level h --fair", wilds::dailySeed(wilds::dayOf("2026-12-25").value()));
    playBack(*game.entry, game.deal,
             [&](std::size_t index, const wilds::Question& question, auto&) {
                 best.append(question.nameOf(game.history.at(index).value())) += '\n';
                 return game.history.at(index);
             });
    home.play(daily, "b", best);
    std::filesystem::remove(home.gamesFolder + "a");
    CHECK(has(home.command("wilds").out, " strength, practice; again"));

    home.play("dinos --mini --seed 185", "c", repeated("\n", 99));
    home.play("dinos --mini --seed 185", "d", winning);
    std::filesystem::remove(home.gamesFolder + "c");
    CHECK(checked(home, home.gamesFolder + "d").ends_with("won in 8 turns, practice\n"));
}

TEST_CASE("A check says the same on a terminal as in a pipe") {
    const Household home;
    home.play("dinos --mini --seed 185", "a", repeated("\n", 99));
    // This file does not say that it is practice.
    const std::string text = contentsOf(fixtureFile("valley-won"));
    store(home.gamesFolder + "b", wilds::replaced(text, "Z\n", "Z\norder 20990101000000000\n"));
    const std::string piped = checked(home, home.gamesFolder + "b");
    CHECK(piped.ends_with("won in 8 turns, practice\n"));
    Seat seat("wilds replay --check " + home.gamesFolder + "b", home.environment());
    CHECK(wilds::replaced(seat.finish().out, "\r", "") == piped);
}
