#include "play/results.hpp"

#include "cli/shell.hpp"
#include "core/Referee.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "recording/scores.hpp"
#include "terminal/Scene.hpp"

namespace wilds {
namespace {

/// Empty unless the game is among the saved ones, and has set a record there.
std::string recordSetBy(const PlayedGame& game, Games games) {
    return game.credit.counts() ? newBestOf(game.deal, readSavedGamesIfAny(games)) : "";
}

/// The home screen takes commands too, but without a folder.
std::string folderFor(const Request& request) {
    return request.command->id == Command::Id::home ? "" : folderOfPrograms(request);
}

/// The way to the lessons and the gentle game, after a quick loss by somebody who has never won.
std::string tipForNewcomer(const PlayedGame& game, const Request& request) {
    constexpr int quickLoss = 100; // turns, of which a hunt plays dozens at a time
    const GameEntry& entry = *game.entry;
    const auto isWin = [&](const Recording& other) {
        return other.entry == &entry && other.outcome && other.outcome->won &&
               !other.credit.isBots();
    };
    std::string lessons = wayToLessons(entry, request);
    if (lessons.empty() || game.credit.isBots() || game.history.turns() > quickLoss ||
        anyOf(readSavedGamesIfAny(request.program->games).games, isWin)) {
        return "";
    }
    const std::string gentle = entry.variantOf({entry.name, entry.gentle.parameters});
    if (entry.variantOf(game.deal) == gentle) {
        return lessons;
    }
    return concat(lessons, "\nOr try the ", lowered(entry.gentle.title), ":\n", folderFor(request),
                  gentle);
}

/// Such as "You survived 4 gambles." Empty for a loss, or for a game with a par.
std::string gamblesIn(const Analysis& analysis) {
    const int risks = analysis.risksTaken();
    const bool isNews = risks > 0 && !analysis.game().isLost() && !analysis.game().entry->hasPar;
    return isNews ? "You survived " + counted(risks, "gamble") + '.' : "";
}

} // namespace

std::string wayToLessons(const GameEntry& game, const Request& request) {
    const bool isTaughtFirst = &game == &request.program->games.front();
    return isTaughtFirst ? "New here? Lessons: " + folderFor(request) + "wilds learn" : "";
}

std::string parInWords(const Analysis& analysis) {
    const PlayedGame& game = analysis.game();
    const GameEntry& entry = *game.entry;
    if (game.outcome && entry.hasPar) {
        const Analysis::Account account = analysis.account();
        return concat("Par ", account.par, ", choices ", withSign(account.choices), ", luck ",
                      withSign(account.luck), '.');
    }
    if (!game.outcome || !game.deal.day) {
        return "";
    }
    const std::unique_ptr<Advisor> advisor = entry.makeAdvisor();
    const BotResult result = Referee(*advisor).play([&] { entry.play(game.deal); }, game.deal.seed);
    return result.won() ? "The advisor wins this deal." : "The advisor does not win this deal.";
}

Commentary remarksOn(Analysis& analysis, const Request& request) {
    const PlayedGame& game = analysis.game();
    constexpr std::size_t mostAnswersJudged = 10'000; // more would keep the player waiting
    Commentary said{{game.isLost() ? Line{tipForNewcomer(game, request), Role::strong}
                                   : Line{recordSetBy(game, request.program->games), Role::good}}};
    std::vector<Line>& lines = said.lines;
    if (analysis.hasAdvisor() && game.history.size() > 0 &&
        game.history.size() <= mostAnswersJudged) {
        analysis.advance();
        // This follows on from the words about the last move.
        lines.insert(lines.begin(),
                     {std::string(analysis.endedBySoundGamble() ? soundGamble : "")});
        append(lines, {{parInWords(analysis), Role::strong}, {gamblesIn(analysis)}});
        if (!analysis.faults().empty() && !analysis.endedByMistake()) {
            const Analysis::Setback worst = worstOf(analysis.faults(), 1)[0];
            lines.push_back(
                {concat("Worst ", analysis.faultName(), ", ", worst.when(), ". ", worst.account)});
            said.marks = worst.marks;
        }
    }
    if (!game.credit.counts()) {
        lines.push_back({"It does not count: " + game.credit.reasons() + '.'});
    }
    std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
    return said;
}

std::string circumstancesOf(std::string_view begun, Day day, Storage storage) {
    constexpr std::array byTiming{", played early", "", ", played late"};
    return concat(byTiming[indexOf(timingOf(begun, day))],
                  storage == Storage::saved ? "" : ", not saved");
}

std::string lineToShare(Analysis& analysis, Look look, Storage storage) {
    constexpr std::size_t bars = 10;
    const PlayedGame& game = analysis.game();
    const Day day = game.deal.day.value();
    std::string line = "Wilds daily " + dateOf(day) + ", " +
                       game.entry->dailyCommandFor(game.deal) + ": " +
                       game.entry->resultOf(*game.outcome) + game.credit.caveats();
    if (analysis.hasAdvisor() && game.history.size() > 0) {
        analysis.advance();
        line += ", accuracy " + std::to_string(analysis.accuracy()) + "% ";
        std::vector<double> levels = analysis.graph();
        // From 0, so that the lines of two players can be compared.
        const double top = std::max(largestOf(levels), game.entry->measure.leastTop);
        const double last = levels.back();
        levels.pop_back();
        for (std::size_t bar = 0; bar + 1 < bars; ++bar) {
            line += barOf(lowestIn(levels, stretchOf(bar, bars - 1, levels.size())) / top, look);
        }
        line += barOf(last / top, look);
        if (game.entry->hasPar) {
            line += ", " + (game.isLost() ? concat("par ", analysis.account().par)
                                          : againstPar(analysis.account().lead()));
        }
    }
    return line + circumstancesOf(game.begun, day, storage);
}

} // namespace wilds
