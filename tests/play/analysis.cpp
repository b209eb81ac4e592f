#include "core/layout.hpp"
#include "dinos/advisor/Solver.hpp"
#include "dinos/advisor/bots.hpp"
#include "play/report.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <regex>

using namespace wilds;
using namespace wilds::test;

namespace {

/// What a review prints of choices and luck, in points. Bad luck is negative.
std::pair<int, int> printedPoints(const PlayedGame& game) {
    static const std::regex figures(R"(choices cost (\d+) points? and luck (gave|cost) (\d+)\.)");
    const std::string report = replaced(reportOn(game, Report::sentencesOnly), "\n", " ");
    std::smatch found;
    REQUIRE(std::regex_search(report, found, figures));
    return {std::stoi(found[1]), (found[2] == "gave" ? 1 : -1) * std::stoi(found[3])};
}

} // namespace

TEST_CASE("The printed luck is what the dice did, and the printed choices what the answers did") {
    // The solver is exact here, and is asked afresh about every position.
    for (Seed seed = 0; seed < 30; ++seed) {
        const PlayedGame game = playedByBot("dinos --rows 2 --cols 3 --dinos 2 --bot random", seed);
        dinos::Solver solver(dinos::valleyBounds(2, 3));
        double choices = 0;
        double luck = 0;
        std::optional<double> kept;
        playBack(*game.entry, game.deal, [&](std::size_t index, const Question&, const View& view) {
            const dinos::PerAction odds = solver.winningOdds(dinos::fieldOf(view));
            const double best = *std::max_element(odds.begin(), odds.end());
            luck += best - kept.value_or(best);
            kept = odds[indexOf(game.history.at(index).value())];
            choices += best - *kept;
            return game.history.at(index);
        });
        luck += (game.outcome.value().won ? 1 : 0) - kept.value();
        const std::pair<int, int> printed = printedPoints(game);
        CHECK(std::abs(printed.first - 100 * choices) <= 0.51);
        CHECK(std::abs(printed.second - 100 * luck) <= 1.01); // two figures were rounded
    }
}

TEST_CASE("Where the chances are exact, the printed luck evens out") {
    int luck = 0;
    constexpr int count = 1000;
    for (Seed seed = 0; seed < count; ++seed) {
        luck += printedPoints(playedByBot("dinos --rows 2 --cols 3 --dinos 1 --bot random", seed))
                    .second;
    }
    CHECK(std::abs(luck) < 8 * count);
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
