#include "play/lessons.hpp"

#include "dinos/advisor/bots.hpp"
#include "play/redeal.hpp"
#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"

using namespace wilds;
using namespace wilds::test;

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
