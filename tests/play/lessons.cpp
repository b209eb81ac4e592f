#include "play/lessons.hpp"

#include "dinos/advisor/bots.hpp"
#include "play/RiddleAttempt.hpp"
#include "play/Viewer.hpp"
#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

/// What each lesson teaches, and words that its explanation must have.
const std::vector<std::vector<std::pair<std::string, std::string>>> taught{
    {{"r", "No dinosaur is beside that square"},
     {"l", "Whatever is on it has to leave"},
     {"d", "No dinosaur is beside that square"},
     {"sr", "A hit removes one before it moves"},
     {"l", "leaves 9 dinosaurs within 3 steps, against 3"},
     {"l", "leaves you 3 steps from a corner, against 2"}},
    {{"d", "The detour costs 6"},
     {"r", "6 through the first wall on the way, and 14"},
     {"u", "the food, 1 up"}}};

} // namespace

TEST_CASE("Each lesson's answer is the advisor's, and every other is a mistake") {
    for (std::size_t which = 0; which < games().size(); ++which) {
        const GameEntry& entry = games()[which];
        REQUIRE(entry.lessons.size() - (entry.lessons.back().isHunt ? 1 : 0) ==
                taught[which].size());
        for (std::size_t i = 0; i < taught[which].size(); ++i) {
            INFO(entry.lessons[i].title);
            const PlayedGame game = gameOf(entry.lessons[i], entry);
            RiddleAttempt attempt(riddleAt(game, game.history.size()),
                                  LineEditor(InputMode::keys, {Keyset::udlr, entry.keys}));
            const Answer answer = attempt.riddle().question->match(taught[which][i].first).value();
            lookAt(game, game.history.size(), [&](const Question& question, const View& view) {
                CHECK(entry.makeAdvisor()->answer(question, view) == answer);
            });
            for (std::size_t other = 0; other < attempt.riddle().question->choices.size();
                 ++other) {
                if (answerFor(other) != answer) {
                    attempt.take({replyWith(answerFor(other))});
                    CHECK(attempt.response().text.starts_with("Not that."));
                }
            }
            attempt.take({replyWith(answer)});
            CHECK(attempt.isSolved());
            CHECK(has(attempt.response().text, taught[which][i].second));
        }
    }
}

TEST_CASE("The lessons are a newcomer's first item, store nothing, and lead on to a gentle game") {
    Seat seat("wilds");
    seat.send("\r" + upKey);
    CHECK_FALSE(has(seat.see("Not that."), "Step right"));
    seat.send("r\rl\r\t\rs" + rightKey + "\rl\rl\r");
    seat.send(" ");
    CHECK(has(seat.see("only one turn"), "Press h to hunt."));
    seat.send("h");
    CHECK(has(seat.see("Hunted 15 turns: 3 hits."), "Dinosaurs  2"));
    seat.send("\r");
    seat.see("You are ready to play");
    seat.send("3\rd\rr\ru\r");
    seat.see("Easy forest");
    CHECK(seat.home().files().empty());
    seat.send("\r");
    seat.see("Level      easy");
}

TEST_CASE("The forest's lessons show each rule that their answers need, whole") {
    Seat seat("wilds learn dogforest");
    seat.see("a short detour pays.");
    CHECK(has(games()[1].lessons[0].teaching, "a step onto food or the exit is free"));
    seat.send("d\rr");
    seat.see("about 10.");
    seat.send("\r");
    CHECK(has(seat.see("spare."), "Traps are hidden"));
    CHECK(has(games()[1].lessons[2].teaching, "costs 2 to 17"));
}

TEST_CASE("The gentle valley opens with a safe turn, unless the player gave its seed") {
    const GameEntry& valley = games()[0];
    const auto isSafe = [&](const Deal& deal) {
        return frameAt({&valley, deal}, 0).outlook.text.empty();
    };
    const Deal threatened{valley.name, valley.gentle.parameters, 2};
    REQUIRE_FALSE(isSafe(threatened));
    for (int game = 0; game < 200; ++game) {
        CHECK(isSafe(redealt(valley, threatened)));
    }
    for (int game = 0; game < 10; ++game) {
        Seat seat("wilds");
        seat.send("gentle\rh");
        seat.see("Hunted");
    }
    Seat seat(concat("wilds --seed ", threatened.seed));
    seat.send("gentle\rh");
    seat.see("You cannot hunt");
}

TEST_CASE("The lessons work in sentences") {
    const Finished result = run({wordsOf("wilds learn --describe")}, "u\nfly\nRIGHT\nhint\n");
    CHECK(has(result.out, "Adjacent: "));
    CHECK(has(result.out, "Not that. You stepped up"));
    CHECK(has(result.out, "Yes! Step right."));
    CHECK(has(result.out, "The answer: Step left."));
    CHECK(has(result.out, "Lesson 3 of 7"));
    CHECK(has(result.err, "Type u, d, l or r"));
    CHECK(has(result.out, "You win by tranquilizing"));
    const std::string last =
        run({wordsOf("wilds learn")}, repeated("hint\n", 6) + "su\nhunt\n").out;
    CHECK(
        (has(last, "only one turn") && has(last, "Hunted 15 turns") && has(last, "You are ready")));
    CHECK(run({wordsOf("wilds learn chess")}).status == 2);
}

TEST_CASE("In sentences, a lesson gives the figures that it asks the player to count") {
    const PlayedGame game = gameOf(games()[0].lessons[4], games()[0]);
    std::vector<std::string> counts;
    lookAt(game, 0, [&](const Question&, const View& view) {
        const dinos::Field field = dinos::fieldOf(view);
        for (const Direction way : directions) {
            counts.push_back(std::string(nameOf(way)) + ' ' +
                             std::to_string(field.countWithin(beside(field.player, way), 3)));
        }
    });
    const std::string hints = repeated("hint\n", 4);
    const std::string valley = run({wordsOf("wilds learn --describe")}, hints).out;
    CHECK(has(replaced(valley, "\n", " "), joined(counts, "; ")));
    const std::string forest = run({wordsOf("wilds learn dogforest --describe")}, hints).out;
    CHECK(has(forest, "has 7 steps"));
    CHECK(has(forest, "and 14"));
}

TEST_CASE("A review hides the better move until it is found or asked for") {
    const PlayedGame game = gameOf({"", "", {{"dinos", "170"}}, 3, "stand"}, games()[0]);
    Analysis analysis(game);
    analysis.advance();
    for (const std::string& keys : {upKey, std::string("w"), std::string("8"), std::string("\t")}) {
        Viewer viewer(analysis, Opening::atWorstMistake, Keyset::wasd);
        CHECK(has(textOf(viewer), "Find a better move."));
        press(viewer, downKey);
        CHECK(has(textOf(viewer), "Not that. You stepped down"));
        press(viewer, "06");
        CHECK(has(textOf(viewer), "Not that. You shot right"));
        CHECK_FALSE(has(textOf(viewer), "Step up"));
        press(viewer, keys);
        CHECK(has(textOf(viewer), "Step up"));
        const std::string answered = textOf(viewer);
        press(viewer, "\t");
        CHECK(textOf(viewer) == answered);
        press(viewer, rightKey);
        CHECK(has(textOf(viewer), "the end, after 1"));
    }
}

TEST_CASE("Stepping through a review never stops at a mistake") {
    const PlayedGame game = playedByBot("dogforest --bot careful", 3);
    Analysis analysis(game);
    analysis.advance();
    REQUIRE(analysis.mistakes().size() > 2);
    Viewer viewer(analysis, Opening::atWorstMistake, Keyset::udlr);
    CHECK(press(viewer, "\x1B") == Flow::stay);
    press(viewer, repeated(upKey, 9) + downKey);
    CHECK(has(textOf(viewer), "Mistake 2 of"));
    press(viewer, "\r\t\r");
    CHECK(has(textOf(viewer), "Mistake 3 of"));
    CHECK(has(textOf(viewer), "Find a better move."));
    press(viewer, "," + repeated(rightKey, 99));
    CHECK(has(textOf(viewer), "the end, after"));
}
