// The daily games on the home screen.

#include "catalog/puzzleOrder.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"
#include "play/results.hpp"

namespace wilds {
namespace {

constexpr int daysShown = 28;

/// Shows the game's line to share, and offers what can still be done with it.
void revisit(const Context& context, const Recording& recording,
             const std::function<void()>& again) {
    VerifiedGame game = loadGame(recording.file, context.games());
    game.credit = recording.credit;
    if (game.beforeUndo) {
        game.beforeUndo->credit = recording.creditBeforeUndo();
    }
    Analysis analysis(game.beforeUndo ? *game.beforeUndo : game);
    Menu menu{game.entry->titleOf(game.deal), inWords(game.deal.day.value())};
    menu.items = {reviewItem(context, recording.file),
                  {"again", "Again", "play this deal again, as practice", again}};
    if (!game.outcome) {
        const auto goOn = [&] { resumeFile(context, recording.file); };
        menu.items.push_back({"resume", "Go on", "from where you undid the loss, assisted", goOn});
    }
    menu.notice = lineToShare(analysis, context.display.look);
    context.output.printOnLeaving(menu.notice);
    offer(menu, context.display);
}

Menu::Item dailyItem(const Context& context, const SavedGames& saved, const GameEntry& game,
                     Day day) {
    Deal deal = dealOf(context.request, game, game.daily.value());
    deal.day = day;
    deal.seed = dailySeed(day);
    Menu::Item item{"today-" + game.place, "Today's " + game.place, "not played yet",
                    [&context, &game, deal] { playGame(context, game, deal); }};
    const Recording* first = saved.firstAttemptAt(game, deal);
    item.isPending = first == nullptr || (first->awaitsPlayer() && first->credit.counts());
    if (first == nullptr) {
        return item;
    }
    const std::optional<Outcome> outcome =
        first->undoneOutcome ? first->undoneOutcome : first->outcome;
    const Credit credit = first->undoneOutcome ? first->creditBeforeUndo() : first->credit;
    if (credit.isBots()) {
        item.detail = "a bot played it; again is practice";
    } else if (!outcome) {
        item.detail = "begun" + credit.caveat() + "; go on with it";
        item.action = [&context, file = first->file] { resumeFile(context, file); };
    } else {
        const std::string score = outcome->left > 0 ? " with " + game.remainder(outcome->left) : "";
        item.detail = (outcome->won ? "won" + score : resultInBrief(*outcome)) + credit.caveat();
        const bool shares = first->deal.day && context.request.hasPerson();
        item.detail += shares ? "; share or review it" : "; again is practice";
        if (shares) {
            item.action = [&context, recording = *first, again = item.action] {
                revisit(context, recording, again);
            };
        }
    }
    return item;
}

/// Each thing that the day has to play, with the word for it.
std::vector<std::pair<std::string, Menu::Item>>
itemsOf(const Context& context, const SavedGames& saved, const TriesByDay& tries, Day day) {
    std::vector<std::pair<std::string, Menu::Item>> items;
    if (hasPuzzles(context.games())) {
        items.emplace_back("puzzles", puzzlesItem(context, tries, day));
    }
    for (const GameEntry& game : context.games()) {
        if (game.daily) {
            items.emplace_back(game.place, dailyItem(context, saved, game, day));
        }
    }
    return items;
}

/// The games of the days before that one, the latest first.
void browseDays(const Context& context, Day day) {
    Menu menu{"Earlier days"};
    do {
        const SavedGames saved = readSavedGames(context.games());
        const TriesByDay tries = loadAllTries();
        menu.items.clear();
        for (int back = 1; back < daysShown; ++back) {
            const Day past = day - std::chrono::days{back};
            for (const auto& [word, item] : itemsOf(context, saved, tries, past)) {
                menu.addNumbered({"", inBrief(past) + ", " + word, item.detail, item.action});
            }
        }
    } while (offer(menu, context.display) && context.request.hasPerson());
}

/// Its detail shows four weeks, which end with that day.
Menu::Item calendarOf(const Context& context, const std::map<Day, DayResult>& days, Day last) {
    const Look look = context.display.look;
    const Day first = last - std::chrono::days{daysShown - 1};
    Menu::Item item{"earlier", "Earlier days", "", [&context, last] { browseDays(context, last); }};
    const auto count = std::distance(days.lower_bound(first), days.upper_bound(last));
    if (count == 0 || context.display.presentation == Presentation::described) {
        item.detail = count == 0 ? "four weeks of dailies"
                                 : concat("played on ", count, " of the last ", daysShown, " days");
        return item;
    }
    const std::string won(look.pickFine("●", "#"));
    const std::string played(look.pickFine("○", "o"));
    std::string weeks;
    for (Day day = first; day <= last; day += std::chrono::days{1}) {
        weeks += day != first && (day - first).count() % 7 == 0 ? " " : "";
        if (!days.contains(day)) {
            weeks += look.pick("·", ".");
        } else {
            weeks += days.at(day) == DayResult::won ? won : played;
        }
    }
    item.detail = weeks + "  " + won + " won  " + played + " played";
    item.briefer = {weeks + "  " + won + " won", weeks};
    return item;
}

} // namespace

void addDailies(Menu& menu, const Context& context, const SavedGames& saved,
                const TriesByDay& tries, Day day) {
    const std::map<Day, DayResult> days = daysPlayed(saved, tries);
    for (const auto& [word, item] : itemsOf(context, saved, tries, day)) {
        menu.items.push_back(item);
    }
    menu.items.push_back(calendarOf(context, days, day));
    if (const int streak = streakOf(days, day); streak > 0) {
        menu.corner += ", " + counted(streak, "day") + " in a row";
    }
    if (const int longest = longestStreakOf(days); longest > 1) {
        menu.corner += ", best run " + counted(longest, "day");
    }
}

} // namespace wilds
