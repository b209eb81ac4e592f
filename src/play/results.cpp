#include "play/results.hpp"

#include "cli/shell.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "recording/scores.hpp"
#include "terminal/Scene.hpp"

namespace wilds {
namespace {

int parScoreOf(Analysis& analysis) {
    return analysis.par().won() ? analysis.par().outcome.value().left : 0;
}

/// Such as "16 short", for a win.
std::string againstPar(Analysis& analysis) {
    const int lead = analysis.game().outcome.value().left - parScoreOf(analysis);
    return lead == 0 ? "level" : std::to_string(std::abs(lead)) + (lead > 0 ? " over" : " short");
}

/// Empty unless the game is among the saved ones, and has set a record there.
std::string recordSetBy(const PlayedGame& game, Games games) {
    return game.credit.counts() ? newBestOf(game.deal, readShelfIfAny(games)) : "";
}

/// The way to the lessons and the gentle game, after a quick loss by somebody who has never won.
std::string tipForNewcomer(const PlayedGame& game, const Request& request) {
    constexpr int quickLoss = 100; // turns, of which a hunt plays dozens at a time
    const GameEntry& entry = *game.entry;
    const auto isWin = [&](const Recording& other) {
        return other.entry == &entry && other.outcome && other.outcome->won &&
               !other.credit.isBots();
    };
    const bool isTaughtFirst = &entry == &request.program->games.front(); // by `wilds learn`
    if (!isTaughtFirst || game.credit.isBots() || game.history.turns() > quickLoss ||
        anyOf(readShelfIfAny(request.program->games).games, isWin)) {
        return "";
    }
    // The home screen takes these commands too, but without a folder.
    const bool atHome = request.command->id == Command::Id::home;
    const std::string folder = atHome ? "" : folderOfPrograms(request);
    const std::string gentle = entry.variantOf({entry.name, entry.gentle.parameters});
    std::string lessons = "New here? Lessons: " + folder + "wilds learn";
    if (entry.variantOf(game.deal) == gentle) {
        return lessons;
    }
    return concat(lessons, "\nOr try the ", lowered(entry.gentle.title), ":\n", folder, gentle);
}

std::vector<Line> judgementOf(const Analysis& analysis) {
    std::vector<Line> lines;
    std::string accuracy = "Accuracy " + std::to_string(analysis.accuracy()) + '%';
    if (!analysis.game().isLost()) {
        const int risks = analysis.risksTaken();
        accuracy +=
            risks > 0 ? ", and " + counted(risks, "gamble") + " survived" : ", with no gamble";
    }
    if (!analysis.mistakes().empty() && !analysis.endedByMistake()) {
        const Analysis::Setback worst = worstOf(analysis.mistakes(), 1)[0];
        const char* which = analysis.mistakes().size() > 1 ? "worst" : "one";
        lines.push_back(
            {concat("Your ", which, " mistake was on turn ", worst.turn, ". ", worst.account)});
    }
    lines.insert(analysis.game().isLost() ? lines.end() : lines.begin(), {accuracy + '.'});
    return lines;
}

} // namespace

std::string parInWords(Analysis& analysis) {
    const PlayedGame& game = analysis.game();
    if (!game.outcome || !analysis.hasAdvisor()) {
        return "";
    }
    if (!game.entry->hasScore) {
        if (!game.deal.day) {
            return "";
        }
        return analysis.par().won() ? "The advisor wins this deal."
                                    : "The advisor does not win this deal.";
    }
    const std::string par = analysis.par().won() ? ", the advisor's score on this deal."
                                                 : ", since the advisor dies on this deal.";
    return "Par is " + std::to_string(parScoreOf(analysis)) + par +
           (game.isLost() ? "" : " You are " + againstPar(analysis) + '.');
}

std::vector<Line> remarksOn(Analysis& analysis, const Request& request) {
    const PlayedGame& game = analysis.game();
    constexpr std::size_t mostAnswersJudged = 10'000; // more would keep the player waiting
    const bool judged = analysis.hasAdvisor() && game.history.size() > 0 &&
                        game.history.size() <= mostAnswersJudged;
    if (judged) {
        analysis.advance();
    }
    std::vector<Line> lines{
        {std::string(judged && analysis.endedBySoundGamble() ? soundGamble : "")},
        game.isLost() ? Line{tipForNewcomer(game, request), Role::strong}
                      : Line{recordSetBy(game, request.program->games), Role::good},
        {parInWords(analysis)}};
    if (!game.credit.counts()) {
        lines.push_back({"It does not count: " + game.credit.reasons() + '.'});
    }
    if (judged) {
        append(lines, judgementOf(analysis));
    }
    std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
    return lines;
}

std::string lineToShare(Analysis& analysis, Look look) {
    constexpr std::size_t bars = 10;
    const PlayedGame& game = analysis.game();
    const Day day = game.deal.day.value();
    std::string line = "Wilds daily " + dateOf(day) + ", " + game.entry->variantOf(game.deal) +
                       ": " + game.entry->resultOf(*game.outcome) + game.credit.caveats();
    if (analysis.hasAdvisor() && game.history.size() > 0) {
        analysis.advance();
        line += ", accuracy " + std::to_string(analysis.accuracy()) + "% ";
        const std::vector<double> levels = analysis.graph();
        for (std::size_t bar = 0; bar < bars; ++bar) {
            line += barOf(levels[bar * game.history.size() / (bars - 1)], look);
        }
    }
    if (analysis.hasAdvisor() && game.entry->hasScore) {
        line += ", par " + std::to_string(parScoreOf(analysis)) +
                (analysis.par().won() ? "" : " (the advisor died)") +
                (game.isLost() ? "" : ": " + againstPar(analysis));
    }
    return line + (timingOf(game.begun, day) == Timing::late ? ", played late" : "");
}

} // namespace wilds
