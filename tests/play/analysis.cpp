#include "core/layout.hpp"
#include "play/lessons.hpp"
#include "play/results.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <set>

using namespace wilds;
using namespace wilds::test;

namespace {

/// What the dice did to the level, all together.
double luckIn(const PlayedGame& game) {
    const std::vector<Analysis::Moment> moments = analysed(game).moments();
    double luck = 0;
    for (std::size_t i = 1; i < moments.size(); ++i) {
        luck += moments[i].level - moments[i - 1].kept;
    }
    return luck;
}

std::string reportOf(const PlayedGame& game) {
    return replaced(reportOn(game, Report::sentencesOnly), "\n", " ");
}

} // namespace

TEST_CASE("Where the chances are exact, the luck evens out") {
    double luck = 0;
    constexpr int count = 1000;
    for (Seed seed = 0; seed < count; ++seed) {
        luck += luckIn(playedByBot("dinos --rows 2 --cols 3 --dinos 1 --bot random", seed));
    }
    CHECK(std::abs(luck) < 8 * count);
}

TEST_CASE("A needless risk is named, however poor the chances were") {
    const PlayedGame game = gameOf({"", "", {{"dinos", "170"}}, 3, "stand"}, games()[0]);
    const std::string report = reportOf(game);
    CHECK(has(report, "A mistake ended this game."));
    CHECK(has(report, "You stood still, a 58% risk."));
    CHECK(has(report, "Better: Step up."));
    CHECK_FALSE(has(report, "bad luck")); // being caught was the likelier outcome
}

TEST_CASE("Where the card names a safer move, the review finds a mistake or a sound gamble") {
    int named = 0;
    for (const char* valley : {"--dinos 170", "--mini", "--rows 6 --cols 6 --dinos 20"}) {
        for (Seed seed = 0; seed < 60; ++seed) {
            const PlayedGame game = playedByBot("dinos --bot random " + std::string(valley), seed);
            const Analysis analysis = analysed(game);
            const std::string epilogue = frameAt(game, game.history.size()).epilogue;
            INFO(valley << ' ' << seed << ' ' << epilogue);
            if (has(epilogue, "ing ") && !has(epilogue, "Nothing was")) {
                ++named;
                CHECK(analysis.endedByMistake() != analysis.endedBySoundGamble());
            } else {
                CHECK_FALSE((analysis.endedBySoundGamble() || analysis.endedByMistake()));
            }
            CHECK(has(analysis.summary(), "no mistake") <= analysis.mistakes().empty());
            CHECK_FALSE(has(reportOf(game), "point"));
        }
    }
    CHECK(named > 100);
}

TEST_CASE("After a last move that was forced, the card names the earlier mistake") {
    int forced = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const PlayedGame game =
            playedByBot("dinos --rows 6 --cols 6 --dinos 14 --bot careful", seed);
        Analysis analysis = analysed(game);
        if (game.isLost() && !analysis.endedByMistake() && !analysis.mistakes().empty()) {
            ++forced;
            const std::string turn = std::to_string(worstOf(analysis.mistakes(), 1)[0].turn);
            const std::vector<Line> lines = remarksOn(analysis, parsed("dinos")).lines;
            CHECK(std::any_of(lines.begin(), lines.end(), [&](const Line& line) {
                return has(line.text, "Worst mistake, turn " + turn + '.');
            }));
        }
    }
    CHECK(forced > 5);
}

TEST_CASE("A valley's graph has a point for each decision, and one for each run of safe turns") {
    const PlayedGame game = playedByBot("dinos --dinos 60", 1);
    std::size_t points = 1; // the end
    bool wasSafe = false;
    playBack(*game.entry, game.deal, [&](std::size_t index, const Question&, const View& view) {
        const bool safe = view.frame().outlook.text.empty();
        points += safe && wasSafe ? 0 : 1;
        wasSafe = safe;
        return game.history.at(index);
    });
    const Analysis analysis = analysed(game);
    CHECK(analysis.graph().size() == points);
    CHECK(analysis.pointOf(game.history.size()) == points - 1);
    CHECK(points * 5 < game.history.size());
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

TEST_CASE("Where no move is any safer than another, none is a mistake") {
    for (Seed seed = 0; seed < 10; ++seed) {
        const PlayedGame game =
            playedByBot("dinos --rows 2 --cols 2 --dinos 170 --bot random", seed);
        CHECK(has(reportOn(game, Report::withBoards), "You made no mistake."));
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
            if (line.starts_with("Turn")) {
                CHECK(std::stoi(line.substr(5)) >= turn);
                turn = std::stoi(line.substr(5));
            }
        }
        CHECK(turn > 0);
    }
    CHECK(traps > 0);
}

TEST_CASE("Each board in a report is followed by the meaning of every symbol on it") {
    std::set<char> seen;
    for (const char* command :
         {"dogforest --level h --bot random", "dinos --dinos 30 --bot random"}) {
        for (Seed seed = 0; seed < 20; ++seed) {
            const std::string report = reportOn(playedByBot(command, seed), Report::withBoards);
            std::string board;
            for (std::string_view rest = report; !rest.empty();) {
                const std::string_view line = takeLine(rest);
                if (line.starts_with(':')) {
                    board += line;
                    continue;
                }
                std::string explained = ":. ";
                for (const std::string& word : wordsOf(replaced(
                         concat(line, ' ', rest.substr(0, rest.find("\n\n"))), "\n", " "))) {
                    explained += word.ends_with(':') ? word : "";
                }
                for (const char symbol : std::exchange(board, {})) {
                    const char sample = symbol >= '2' && symbol <= '9' ? '3' : symbol;
                    CAPTURE(report, symbol);
                    CHECK(has(explained, {&sample, 1}));
                    seen.insert(symbol);
                }
            }
        }
    }
    for (const char mark : std::string_view("?xo-|!+%^")) {
        CAPTURE(mark);
        CHECK(seen.contains(mark));
    }
}
