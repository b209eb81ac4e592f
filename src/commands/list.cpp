#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "play/Analysis.hpp"

#include <utility>

namespace wilds {
namespace {

std::string scoreAndParOf(const Recording& game) {
    const Outcome outcome = game.outcome.value();
    return concat("; ", outcome.won ? game.entry->remainder(outcome.left) + ", " : "", "par ",
                  parOf(*game.entry, game.deal));
}

/// It points into `saved`.
Menu listOf(const SavedGames& saved) {
    Menu menu{"Your games", counted(std::ssize(saved.games), "game") + ", the latest first"};
    for (const Recording& game : saved.games) {
        const std::string title = game.entry->titleOf(game.deal);
        const bool isOtherDaily = game.deal.day && !game.entry->isHomeDaily(game.deal);
        const std::string result = game.outcome ? resultInBrief(*game.outcome) : "unfinished";
        const char* ending = game.outcome && game.outcome->won ? "won" : "lost";
        const std::string caveat = game.credit.caveat();
        menu.addNumbered({.name = "",
                          .label = isOtherDaily ? "Daily " + lowered(title) : title,
                          .detail = concat(inLocalTime(game.date), "  ", result, caveat),
                          .briefer = {result + caveat, (game.outcome ? ending : result) + caveat}});
        if (game.outcome && game.entry->hasPar) {
            menu.items.back().lateDetail = [&game, known = std::string()]() mutable {
                if (known.empty()) {
                    known = scoreAndParOf(game);
                }
                return known;
            };
        }
    }
    return menu;
}

/// Returns what to tell the player.
std::string deleteIfConfirmed(const Context& context, const SavedGames& saved,
                              const Recording& game, const std::string& label) {
    std::string notice;
    const auto remove = [&] {
        try {
            deleteGame(game, saved, context.games());
            notice = "Deleted.";
        } catch (const std::runtime_error& error) {
            notice = "Not deleted: " + std::string(error.what()) + '.';
        }
    };
    const std::string copies =
        game.copies.empty() ? "" : ", with " + counted(std::ssize(game.copies), "duplicate");
    Menu question{"Delete the " + lowered(label) + " of " + inLocalTime(game.date) + '?'};
    question.items = {
        {"no", "No", "keep it"},
        {"yes", "Yes", "delete it for good" + copies + "; it leaves the scores too", remove}};
    offer(question, context.display);
    return notice;
}

} // namespace

bool isForScripts(const Context& context) {
    return !platform::showsOnTerminal() || context.request.plain;
}

SavedGames readSavedGamesFor(const Context& context) {
    SavedGames saved = readSavedGames(context.games());
    for (const std::string& file : saved.skipped) {
        context.output.remark("Skipped " + file);
    }
    return saved;
}

void browseGames(const Context& context) {
    std::size_t cursor = 0;
    std::string notice;
    while (true) {
        const SavedGames saved = readSavedGames(context.games());
        if (saved.games.empty()) {
            return context.output.remark("There is no saved game. " + aboutSkipped(saved.skipped));
        }
        Menu menu = listOf(saved);
        menu.cursor = std::min(cursor, menu.items.size() - 1);
        menu.notice = notice.empty() ? aboutSkipped(saved.skipped) : std::exchange(notice, {});
        if (!offer(menu, context.display)) {
            return;
        }
        cursor = menu.cursor;
        const Recording& game = saved.games[cursor];
        Menu actions{menu.items[cursor].label,
                     menu.items[cursor].detail + menu.items[cursor].lateDetail()};
        const auto remove = [&] {
            notice = deleteIfConfirmed(context, saved, game, actions.title);
        };
        actions.items = {
            {"resume", "Resume", "go on with it", [&] { resumeFile(context, game.file); }},
            reviewItem(context, game.file),
            {"replay", "Replay", "watch it from the start",
             [&] { replayFile(context, game.file); }},
            {"delete", "Delete", "remove its file", remove}};
        // Deleting a current daily game would give the player a second first attempt.
        const std::optional<Day> day = dailyDayOf(game.deal);
        if (day && timingOf(timestamp(), *day) != Timing::late) {
            actions.items.pop_back();
            actions.notice = "A daily game can be deleted once its day is over everywhere.";
        }
        if (game.outcome) {
            actions.items.erase(actions.items.begin());
        }
        offer(actions, context.display);
    }
}

void runList(const Context& context) {
    const SavedGames saved = readSavedGamesFor(context);
    const Menu menu = listOf(saved);
    // Every game is printed at once, so only those that fill a window wait for their par.
    const std::size_t withPar = isForScripts(context) ? 0 : 20;
    const int width = menu.labelWidth() + 2;
    std::string text = saved.games.empty() ? "There is no saved game yet.\n" : "";
    for (std::size_t i = 0; i < saved.games.size(); ++i) {
        const Menu::Item& item = menu.items[i];
        text += padded(item.label, width) + item.detail + (i < withPar ? item.lateDetail() : "") +
                "\n  " + nameOf(saved.games[i].file) + '\n';
    }
    context.output.show({"Your games", text});
}

} // namespace wilds
