#include "recording/scores.hpp"

#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "play/Analysis.hpp"

#include <climits>
#include <cmath>

namespace wilds {
namespace {

using Standings = std::map<std::string, Standing>;

std::string figuresOf(const Standing& standing) {
    return concat("played ", standing.played, ", won ", standing.wins.size(), ", streak ",
                  standing.streak, ", longest streak ", standing.longestStreak);
}

/// Scripts read these lines, so they may never change.
std::string asPipedLines(const Standings& standings) {
    constexpr std::size_t bestShown = 3;
    std::string text;
    for (const auto& [heading, standing] : standings) {
        text += (text.empty() ? "" : "\n") + heading + "\n  " + figuresOf(standing) + '\n';
        for (std::size_t place = 0; place < std::min(standing.wins.size(), bestShown); ++place) {
            const Finish& win = standing.wins[place];
            text += concat("  ", place + 1, ". ", win.game->entry->resultOf(win.outcome), "\n     ",
                           nameOf(win.game->file), '\n');
        }
    }
    return text;
}

std::string titleOf(const Standing& standing) {
    const Recording& game = *standing.sample;
    return game.entry->titleOf(game.deal) + standing.qualifier();
}

std::string asSentences(const Standings& standings) {
    std::string text;
    for (const auto& [heading, standing] : standings) {
        text += titleOf(standing) + ": " + figuresOf(standing) + ".\n";
    }
    return text;
}

/// Each figure ends its own column.
std::string rowOf(std::string title, const std::vector<std::string>& figures, int columnWidth) {
    for (const std::string& figure : figures) {
        title += padded("", std::max(columnWidth - columnsOf(figure), 1)) + figure;
    }
    return title + '\n';
}

/// The games that count come first.
std::string asTable(const Standings& standings) {
    constexpr int columnWidth = 8;
    int width = 0;
    for (const auto& [heading, standing] : standings) {
        width = std::max(width, columnsOf(titleOf(standing)));
    }
    std::string counting;
    std::string others;
    for (const auto& [heading, standing] : standings) {
        const std::vector figures{concat(standing.played), concat(standing.wins.size()),
                                  concat(standing.streak), concat(standing.longestStreak)};
        std::string& rows = standing.credit.counts() ? counting : others;
        rows += rowOf(padded(titleOf(standing), width), figures, columnWidth);
    }
    return rowOf(padded("", width), {"Played", "Won", "Streak", "Longest"}, columnWidth) +
           counting + (counting.empty() || others.empty() ? "" : "\n") + others;
}

enum class Form : std::uint8_t { table, sentences };

/// The latest games that count, against par. A score alone mostly measures the deal.
std::string progressIn(const GameEntry& game, const Shelf& shelf, Form form) {
    constexpr std::ptrdiff_t mostShown = 10;
    std::vector<Finish> finishes = finishesOn(shelf);
    std::erase_if(finishes, [&](const Finish& one) {
        return one.game->entry != &game || !one.credit.counts();
    });
    if (!game.hasPar() || finishes.empty()) {
        return "";
    }
    finishes.erase(finishes.begin(), finishes.end() - std::min(std::ssize(finishes), mostShown));
    std::vector<std::string> scores;
    std::vector<std::string> pars;
    std::vector<std::string> leads;
    double meanLead = 0;
    for (const Finish& finish : finishes) {
        const int par = parOf(game, finish.game->deal);
        const int score = finish.outcome.won ? finish.outcome.left : 0;
        scores.push_back(concat(score));
        pars.push_back(concat(par));
        leads.push_back(withSign(score - par));
        meanLead += (score - par) / static_cast<double>(finishes.size());
    }
    const std::string heading =
        concat("\nYour last ", finishes.size() == 1
                                   ? game.place
                                   : counted(std::ssize(finishes), game.place) + ", oldest first");
    const std::string mean =
        concat("On average you ", againstPar(static_cast<int>(std::lround(meanLead))), ".\n");
    if (form == Form::sentences) {
        return concat(heading, ", against par: ", joined(leads, ", "), ". ", mean);
    }
    constexpr int columnWidth = 5;
    return concat(heading, '\n', rowOf("You        ", scores, columnWidth),
                  rowOf("Par        ", pars, columnWidth), rowOf("Against par", leads, columnWidth),
                  mean);
}

} // namespace

void runScores(const Context& context) {
    const Request& request = context.request;
    const Shelf shelf = readShelfFor(context);
    const bool piped = isForScripts(context);
    const Standings standings = standingsOn(shelf, piped ? Dailies::mixedIn : Dailies::apart);
    std::string text;
    if (standings.empty()) {
        text = "There is no finished game yet.\n";
    } else if (piped) {
        text = asPipedLines(standings);
    } else {
        // At home it goes in a box.
        Screen& screen = context.display.screen;
        const int room = screen.isTaken() ? textWidthIn(screen.size()) : INT_MAX;
        const auto fits = [&](const std::string& table) {
            return !request.describe && wrapped(table, room) == wrapped(table, INT_MAX);
        };
        text = fits(asTable(standings)) ? asTable(standings) : asSentences(standings);
        for (const GameEntry& game : context.games()) {
            const std::string table = progressIn(game, shelf, Form::table);
            text += fits(table) ? table : progressIn(game, shelf, Form::sentences);
        }
    }
    context.output.show({"Scores", text});
}

} // namespace wilds
