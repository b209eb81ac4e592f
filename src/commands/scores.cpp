#include "recording/scores.hpp"

#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"

#include <climits>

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
            const Standing::Win& win = standing.wins[place];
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

/// Empty in a game without a score, where a quick win is mostly luck.
std::string bestOf(const Standing& standing) {
    const GameEntry& game = *standing.sample->entry;
    return game.hasScore && !standing.wins.empty() ? game.remainder(standing.wins[0].outcome.left)
                                                   : "";
}

std::string asSentences(const Standings& standings) {
    std::string text;
    for (const auto& [heading, standing] : standings) {
        text += titleOf(standing) + ": " + figuresOf(standing) + '.';
        text += bestOf(standing).empty() ? "\n" : " Best: " + bestOf(standing) + ".\n";
    }
    return text;
}

/// The games that count come first.
std::string asTable(const Standings& standings) {
    int width = 0;
    for (const auto& [heading, standing] : standings) {
        width = std::max(width, columnsOf(titleOf(standing)));
    }
    const auto row = [&](const std::string& title, const std::array<std::string, 4>& figures,
                         const std::string& best) {
        constexpr std::array widths{7, 5, 7, 8};
        std::string text = padded(title, width);
        for (std::size_t i = 0; i < figures.size(); ++i) {
            text += padded("", std::max(widths[i] - columnsOf(figures[i]), 1)) + figures[i];
        }
        return text + (best.empty() ? "" : "  ") + best + '\n';
    };
    std::string counting;
    std::string others;
    bool anyBest = false;
    for (const auto& [heading, standing] : standings) {
        const std::array figures{concat(standing.played), concat(standing.wins.size()),
                                 concat(standing.streak), concat(standing.longestStreak)};
        std::string& rows = standing.credit.counts() ? counting : others;
        rows += row(titleOf(standing), figures, bestOf(standing));
        anyBest = anyBest || !bestOf(standing).empty();
    }
    return row("", {"Played", "Won", "Streak", "Longest"}, anyBest ? "Best" : "") + counting +
           (counting.empty() || others.empty() ? "" : "\n") + others;
}

} // namespace

void runScores(const Context& context) {
    const Request& request = context.request;
    const Shelf shelf = readShelfFor(context);
    const bool piped = !platform::showsOnTerminal() || request.plain;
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
        text = asTable(standings);
        const bool tooWide = wrapped(text, room) != wrapped(text, INT_MAX);
        if (request.describe || tooWide) {
            text = asSentences(standings);
        }
    }
    context.output.show({"Scores", text});
}

} // namespace wilds
