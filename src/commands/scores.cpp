#include "recording/scores.hpp"

#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/Analysis.hpp"
#include "recording/Streaks.hpp"
#include "recording/VerifiedGame.hpp"

#include <climits>
#include <cmath>
#include <numeric>

namespace wilds {
namespace {

using Standings = std::map<std::string, Standing>;

std::string figuresOf(const Standing& standing) {
    return concat("played ", standing.played, ", won ", standing.wins.size(), ", streak ",
                  standing.streak, ", longest streak ", standing.longestStreak);
}

/// Scripts read these lines, so they may never change. The puzzles come after them.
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
    return title;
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
        rows += rowOf(padded(titleOf(standing), width), figures, columnWidth) + '\n';
    }
    return rowOf(padded("", width), {"Played", "Won", "Streak", "Longest"}, columnWidth) + '\n' +
           counting + (counting.empty() || others.empty() ? "" : "\n") + others;
}

/// Empty if no puzzle has been tried. Each file that is skipped gets a remark.
std::string puzzleScores(Output& output) {
    const TriesByDay tries = loadAllTries();
    int tried = 0;
    int solved = 0;
    int perfect = 0;
    int highest = 0;
    for (const auto& [day, those] : tries.sound) {
        tried += those.decided();
        solved += those.count(Try::solved);
        perfect += those.count(Try::solved) == puzzlesPerDay ? 1 : 0;
        highest = std::max(highest, those.highestSolved());
    }
    for (const auto& [day, cause] : tries.damaged) {
        output.remark("Skipped " + printable(cause));
    }
    std::string text;
    if (tried > 0) {
        text = concat("  ", counted(std::ssize(tries.sound), "day"), ": solved ", solved, " of ",
                      tried, ", and all five on ", counted(perfect, "day"), '\n');
    }
    try {
        if (const Streaks streaks = loadStreaks(); !streaks.bySeed.empty()) {
            text += concat("  ", counted(std::ssize(streaks.bySeed), "run"),
                           " without end: best streak ", streaks.best(), '\n');
            highest = std::max(highest, streaks.highestSolved);
        }
    } catch (const std::runtime_error& error) {
        output.remark("Skipped " + printable(error.what()));
    }
    if (highest > 0) {
        text += concat("  Highest level solved at the first try: ", highest, '\n');
    }
    return text.empty() ? "" : "Puzzles\n" + text;
}

/// The latest forests that count, the oldest first.
std::vector<Finish> latestWithPar(const SavedGames& saved) {
    constexpr std::ptrdiff_t mostShown = 10;
    std::vector<Finish> finishes = finishesOn(saved);
    std::erase_if(finishes, [](const Finish& one) {
        return !one.game->entry->hasPar || !one.credit.counts();
    });
    finishes.erase(finishes.begin(), finishes.end() - std::min(std::ssize(finishes), mostShown));
    return finishes;
}

/// Nothing if its file no longer plays.
std::optional<int> costOfChoicesIn(const Finish& finish, Games games) {
    try {
        const VerifiedGame game = loadGame(finish.game->file, games);
        Analysis analysis(game.beforeUndo ? *game.beforeUndo : game);
        analysis.advance();
        return -analysis.account().choices;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

/// What the choices cost in those games, which is what a player can improve. A score mostly
/// measures the deal and the dice. Each call judges one more game, and gives the next piece of the
/// text.
class Progress {
public:
    static constexpr int columnWidth = 5;
    static constexpr int labelWidth = 12;

    Progress(std::vector<Finish> finishes, Games games, int room)
        : m_finishes(std::move(finishes)), m_games(games),
          m_isTable(labelWidth + columnWidth * std::ssize(m_finishes) <= room) {}

    /// All that comes before the first cost.
    std::string start() const {
        const std::string& place = m_finishes[0].game->entry->place;
        const std::string heading =
            "\nYour last " + (m_finishes.size() == 1
                                  ? place
                                  : counted(std::ssize(m_finishes), place) + ", oldest first");
        if (!m_isTable) {
            return heading + ". Your choices cost";
        }
        const auto scores = mapped(m_finishes, [](const Finish& one) {
            return one.outcome.won ? concat(one.outcome.left) : "died";
        });
        const auto pars = mapped(m_finishes, [](const Finish& one) {
            return concat(parOf(*one.game->entry, one.game->deal));
        });
        return concat(heading, '\n', rowOf(padded("Par", labelWidth), pars, columnWidth), '\n',
                      rowOf(padded("You", labelWidth), scores, columnWidth), "\nChoices cost");
    }

    std::string next() {
        if (m_judged == m_finishes.size()) {
            return "";
        }
        const std::optional<int> cost = costOfChoicesIn(m_finishes[m_judged++], m_games);
        if (cost) {
            m_costs.push_back(*cost);
        }
        const std::string figure = cost ? concat(*cost) : "?";
        const bool isLast = m_judged == m_finishes.size();
        return (m_isTable ? rowOf("", {figure}, columnWidth)
                          : concat(' ', figure, isLast ? '.' : ',')) +
               (isLast ? '\n' + mean() : "");
    }

private:
    std::string mean() const {
        if (m_costs.size() < 2) {
            return "";
        }
        const double sum = std::accumulate(m_costs.begin(), m_costs.end(), 0.0);
        return concat("On average your choices cost ",
                      std::lround(sum / static_cast<double>(m_costs.size())), ".\n");
    }

    std::vector<Finish> m_finishes;
    Games m_games;
    bool m_isTable;
    std::size_t m_judged = 0;
    std::vector<int> m_costs;
};

} // namespace

void runScores(const Context& context) {
    const SavedGames saved = readSavedGamesFor(context);
    const bool piped = isForScripts(context);
    const Standings standings = standingsOn(saved, piped ? Dailies::mixedIn : Dailies::apart);
    const std::string puzzles = puzzleScores(context.output);
    if (standings.empty()) {
        context.output.show(
            {"Scores", puzzles.empty() ? "There is no finished game yet.\n" : puzzles});
        return;
    }
    const std::string afterGames = puzzles.empty() ? "" : '\n' + puzzles;
    if (piped) {
        context.output.show({"Scores", asPipedLines(standings) + afterGames});
        return;
    }
    // At home it goes in a box, and a screen reader gets no table.
    Screen& screen = context.display.screen;
    const int width = screen.isTaken() ? textWidthIn(screen.size()) : INT_MAX;
    const int room = context.request.describe ? 0 : width;
    const std::string table = asTable(standings);
    Page page{"Scores", columnsOf(table.substr(0, table.find('\n'))) <= room
                            ? table
                            : asSentences(standings)};
    page.text += afterGames;
    if (const std::vector<Finish> latest = latestWithPar(saved); !latest.empty()) {
        Progress progress(latest, context.games(), room);
        page.text += progress.start();
        page.more = [progress]() mutable { return progress.next(); };
    }
    context.output.show(page);
}

} // namespace wilds
