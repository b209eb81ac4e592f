// The items of the home screen. Each holds the very deal or file that it describes.

#include "cli/help.hpp"
#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "recording/scores.hpp"

namespace wilds {
namespace {

/// The preset's settings, over the user's options.
Deal dealOf(const Request& request, const GameEntry& game, const Preset& preset) {
    Deal deal = request.dealOf(game);
    for (const Setting& setting : preset.settings) {
        put(deal.settings, setting);
    }
    return deal;
}

/// A game's first preset is also what its name means. So after `wilds --dinos 20` that item deals
/// 20, and says so. Defaults do not change it.
Preset asTyped(Preset preset, Request request, const GameEntry& game) {
    std::erase_if(request.flags, [](const Flag& flag) { return flag.isDefault(); });
    Deal deal{std::string(game.name), preset.settings};
    const std::string usual = game.variantOf(deal);
    for (const Setting& setting : request.dealOf(game).settings) {
        put(deal.settings, setting);
    }
    if (game.variantOf(deal) == usual) {
        return preset;
    }
    return {preset.name, game.titleOf(deal), "as your command line says", deal.settings};
}

std::function<void()> playing(const Context& context, const GameEntry& game, const Deal& deal) {
    return [&context, &game, deal] {
        game.check(deal);
        playGame(context, game, deal, context.request.watchedBot(game));
    };
}

std::function<void()> resuming(const Context& context, const std::filesystem::path& file) {
    return [&context, file] { resumeFile(context, file); };
}

void addGoOn(Menu& menu, const Context& context, const Shelf& shelf) {
    for (const ShelvedGame& shelved : shelf.games) {
        if (!shelved.awaitsPlayer() || isInUse(shelved.file)) {
            continue;
        }
        try {
            const SavedGame game = loadGame(shelved.file, context.games());
            const int left = frameAt(game, game.history.size()).left;
            const std::string detail =
                lowered(game.entry->titleOf(game.deal)) + shelved.credit.caveat() + ", turn " +
                std::to_string(game.turns() + 1) + ", " + game.entry->remainder(left) + " left";
            menu.items = {{"", "resume", "Go on", detail, resuming(context, shelved.file)}, {}};
            return;
        } catch (const std::runtime_error&) {
            continue; // `wilds resume` skips it too, and says why
        }
    }
}

Menu::Item dailyItem(const Context& context, const Shelf& shelf, const GameEntry& game) {
    const Preset& preset = *game.daily;
    const std::string date = dateOf(today());
    Deal deal = dealOf(context.request, game, preset);
    put(deal.settings, {"daily", date});
    deal.seed = dailySeed(date).value();
    Menu::Item item{"", std::string(preset.name), preset.title, "not played yet",
                    playing(context, game, deal)};
    const ShelvedGame* first = shelf.firstAttemptAt(game, deal);
    if (first == nullptr) {
        return item;
    }
    const std::optional<Outcome> outcome =
        first->undoneOutcome ? first->undoneOutcome : first->outcome;
    const Credit credit = first->undoneOutcome ? first->creditBeforeUndo() : first->credit;
    if (credit.kind() == Credit::Kind::bots) {
        item.detail = "a bot played it; again is practice";
    } else if (outcome) {
        item.detail = (outcome->won ? "won, " + game.scoreOf(*outcome)
                                    : "lost in " + counted(outcome->turns, "turn")) +
                      credit.caveat() + "; again is practice";
    } else {
        item.detail = "begun" + credit.caveat() + "; go on with it";
        item.action = resuming(context, first->file);
    }
    return item;
}

/// The last four weeks, with today last.
std::string calendarOf(const std::map<Day, DayResult>& days, const Display& display) {
    constexpr int length = 28;
    const Day last = today();
    const Day first = last - std::chrono::days{length - 1};
    if (display.presentation == Presentation::described) {
        const auto played = std::distance(days.lower_bound(first), days.upper_bound(last));
        return "played on " + std::to_string(played) + " of the last " + counted(length, "day");
    }
    const Look look = display.look;
    std::string text;
    for (Day day = first; day <= last; day += std::chrono::days{1}) {
        const auto found = days.find(day);
        if (found == days.end()) {
            text += look.pick("·", ".");
        } else {
            text += found->second == DayResult::won ? look.pick("●", "#") : look.pick("○", "o");
        }
        text += (day - first).count() % 7 == 6 ? " " : "";
    }
    return text + ' ' + std::string(look.pick("● won  ○ played", "# won  o played"));
}

std::string recordIn(const std::map<std::string, Standing>& standings, const GameEntry& game,
                     const Preset& preset) {
    const std::string variant = game.variantOf({std::string(game.name), preset.settings});
    int played = 0;
    std::size_t won = 0;
    for (const auto& [heading, standing] : standings) {
        // A game's only preset stands for all its variants.
        const bool ours =
            game.presets.size() == 1 ? standing.sample->entry == &game : heading == variant;
        if (ours && standing.credit.counts()) {
            played += standing.played;
            won += standing.wins.size();
        }
    }
    return played == 0 ? "" : "won " + std::to_string(won) + " of " + std::to_string(played);
}

void addPresets(Menu& menu, const Context& context, const Shelf& shelf) {
    const bool fullScreen = context.display.isFullScreen();
    const std::map<std::string, Standing> standings = standingsOn(shelf);
    int number = 0;
    for (const GameEntry& game : context.games()) {
        for (const Preset& listed : game.presets) {
            const bool isFirst = &listed == &game.presets.front();
            const Preset preset = isFirst ? asTyped(listed, context.request, game) : listed;
            const std::string record = recordIn(standings, game, preset);
            const std::string lead =
                fullScreen ? padded(preset.summary + ' ', 40) : preset.summary + "; ";
            menu.items.push_back({std::to_string(++number), std::string(preset.name), preset.title,
                                  record.empty() ? preset.summary : lead + record,
                                  playing(context, game, dealOf(context.request, game, preset))});
        }
    }
    if (menu.items[0].name == "resume" && !fullScreen) {
        menu.items[0].number = std::to_string(++number);
    }
}

void showMoreWays(const Context& context) {
    std::string text = "Type a line like these at the home screen.\n\n";
    for (const GameEntry& game : context.games()) {
        text += tabulated(game.examples);
    }
    context.output.show({"More ways to play", text});
}

void showHowToPlay(const Context& context) {
    const Display& display = context.display;
    Menu menu{"How to play"};
    for (const GameEntry& game : context.games()) {
        const auto show = [&] { context.output.show(display.helpPage(game)); };
        menu.items.push_back({std::to_string(menu.items.size() + 1), std::string(game.name),
                              std::string(game.name), std::string(game.summary), show});
    }
    offer(menu, display);
}

} // namespace

Menu homeMenu(const Context& context) {
    const bool described = context.display.presentation == Presentation::described;
    Menu menu{described ? "Wilds" : "W I L D S", inWords(today())};
    menu.question = "Which game";
    Shelf shelf;
    try {
        shelf = readShelf(context.games());
    } catch (const std::runtime_error& error) {
        menu.notice = "Your games cannot be read: " + printable(error.what());
    }
    addGoOn(menu, context, shelf);
    for (const GameEntry& game : context.games()) {
        if (game.daily) {
            menu.items.push_back(dailyItem(context, shelf, game));
        }
    }
    const std::map<Day, DayResult> days = daysPlayed(shelf);
    if (const int streak = streakOf(days, today()); streak > 0) {
        menu.corner += ", " + counted(streak, "day") + " in a row";
    }
    if (!days.empty()) {
        menu.items.push_back({"", "", "Four weeks", calendarOf(days, context.display)});
    }
    menu.items.push_back({"", "", "New ones", "in " + untilTomorrow() + ", at midnight UTC"});
    menu.items.emplace_back();
    addPresets(menu, context, shelf);
    menu.items.insert(
        menu.items.end(),
        {{"", "more", "More ways", "other sizes, a coach, a bot to watch, other keys",
          [&] { showMoreWays(context); }},
         {},
         {"", "games", "Your games", "resume, review or delete", [&] { browseGames(context); }},
         {"", "scores", "Scores", "wins, streaks and best games", [&] { runScores(context); }},
         {"", "help", "How to play", "the rules and the keys", [&] { showHowToPlay(context); }}});
    return menu;
}

} // namespace wilds
