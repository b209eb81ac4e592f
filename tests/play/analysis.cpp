#include "core/layout.hpp"
#include "play/review.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds;
using namespace wilds::test;

TEST_CASE("Luck and choices add up to the whole change in the chance of winning") {
    for (const GameEntry& entry : games()) {
        for (const char* bot : {" --bot random", " --bot careful"}) {
            for (Seed seed = 0; seed < 4; ++seed) {
                const PlayedGame game = playedByBot(std::string(entry.name) + bot, seed);
                Analysis analysis(game);
                analysis.advance();
                const double change =
                    (game.outcome.value().won ? 1 : 0) - analysis.moments()[0].chance.value;
                CHECK(std::abs(analysis.luck() - analysis.choicesCost() - change) < 1e-9);
                CHECK(analysis.choicesCost() >= 0);
            }
        }
    }
}

TEST_CASE("Where the chances are exact, luck evens out") {
    double luck = 0;
    constexpr int count = 1000;
    for (Seed seed = 0; seed < count; ++seed) {
        const PlayedGame game = playedByBot("dinos --rows 2 --cols 3 --dinos 1 --bot random", seed);
        Analysis analysis(game);
        analysis.advance();
        luck += analysis.luck() / count;
    }
    CHECK(std::abs(luck) < 0.08);
}

TEST_CASE("The advisor's own play is accurate, and random play is far from it") {
    for (const GameEntry& entry : games()) {
        int random = 0;
        for (Seed seed = 0; seed < 6; ++seed) {
            const PlayedGame wild = playedByBot(std::string(entry.name) + " --bot random", seed);
            Analysis analysis(wild);
            analysis.advance();
            random += analysis.accuracy();
        }
        CHECK(random / 6 < 65);
        const PlayedGame best = playedByBot(std::string(entry.name), 1);
        Analysis analysis(best);
        analysis.advance();
        CHECK(analysis.accuracy() >= 99);
        CHECK(occurrences(reportOn(best, Report::withBoards), "mistake") == 1);
    }
}

TEST_CASE("An analysis in many parts is the same as one in a single go") {
    const PlayedGame game = playedByBot("dogforest --bot random", 2);
    Analysis whole(game);
    whole.advance();
    Analysis parts(game);
    int calls = 0;
    for (; !parts.isComplete(); ++calls) {
        parts.advance(std::chrono::milliseconds{0});
    }
    CHECK(calls > 1);
    CHECK(parts.summary() == whole.summary());
    CHECK(parts.moments().size() == game.history.size() + 1);
}

TEST_CASE("In a hopeless valley no move is a mistake") {
    for (Seed seed = 0; seed < 10; ++seed) {
        const PlayedGame game =
            playedByBot("dinos --rows 2 --cols 2 --dinos 170 --bot random", seed);
        CHECK(has(reportOn(game, Report::withBoards), "You made no mistake.\n"));
    }
}

TEST_CASE("A report is in the order of play, fits a page, and names bad luck") {
    int traps = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        const PlayedGame game = playedByBot("dogforest --level h --bot random", seed);
        const std::string report = reportOn(game, Report::sentencesOnly);
        traps += occurrences(report, "bad luck. A ");
        int turn = 0;
        for (std::string_view rest = report; !rest.empty();) {
            const std::string line(takeLine(rest));
            CHECK(columnsOf(line) <= pageWidth);
            CHECK_FALSE(line.starts_with(':'));
            if (line.starts_with("Turn ")) {
                CHECK(std::stoi(line.substr(5)) >= turn);
                turn = std::stoi(line.substr(5));
            }
        }
        CHECK(turn > 0);
    }
    CHECK(traps > 0);
}
