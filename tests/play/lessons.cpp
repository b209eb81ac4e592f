#include "play/lessons.hpp"

#include "play/ExerciseAttempt.hpp"
#include "play/Viewer.hpp"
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
            ExerciseAttempt attempt(exerciseAt(game, game.history.size()),
                                    LineEditor(InputMode::keys, {Keyset::udlr, entry.keys}));
            const Answer answer =
                attempt.exercise().question->match(taught[which][i].first).value();
            lookAt(game, game.history.size(), [&](const Question& question, const View& view) {
                CHECK(entry.makeAdvisor()->answer(question, view) == answer);
            });
            for (std::size_t other = 0; other < attempt.exercise().question->choices.size();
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
