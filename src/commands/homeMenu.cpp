// The items of the home screen. Each holds the very deal or file that it describes.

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
    return [&context, &game, deal] { playChosen(context, game, deal); };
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
            menu.items = {{"", "resume", "Go on", detail, resuming(context, shelved.file),
                           shortenings(detail)},
                          {}};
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
    item.briefer = shortenings(item.detail);
    return item;
}

/// The last four weeks, with today last.
Menu::Item calendarOf(const std::map<Day, DayResult>& days, const Display& display) {
    constexpr int length = 28;
    const Day last = today();
    const Day first = last - std::chrono::days{length - 1};
    Menu::Item item{"", "", "Four weeks"};
    if (display.presentation == Presentation::described) {
        const auto played = std::distance(days.lower_bound(first), days.upper_bound(last));
        item.detail =
            "played on " + std::to_string(played) + " of the last " + counted(length, "day");
        return item;
    }
    const std::string won(display.look.pickFine("●", "#"));
    const std::string played(display.look.pickFine("○", "o"));
    std::string weeks;
    for (Day day = first; day <= last; day += std::chrono::days{1}) {
        const auto found = days.find(day);
        const std::string_view mark =
            found != days.end() && found->second == DayResult::won ? won : played;
        weeks += day != first && (day - first).count() % 7 == 0 ? " " : "";
        weeks += found == days.end() ? display.look.pick("·", ".") : mark;
    }
    item.detail = weeks + "  " + won + " won  " + played + " played";
    item.briefer = {weeks + "  " + won + " won", weeks};
    return item;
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
            Menu::Item item{std::to_string(++number),
                            std::string(preset.name),
                            preset.title,
                            preset.summary,
                            playing(context, game, dealOf(context.request, game, preset)),
                            shortenings(preset.summary)};
            if (!record.empty()) {
                item.detail =
                    (fullScreen ? padded(preset.summary + ' ', 40) : preset.summary + "; ") +
                    record;
                item.briefer = {item.briefer.back() + "; " + record, record};
            }
            // One stray Enter must not begin a daily game, which has only one attempt that counts.
            const bool isStart = shelf.games.empty()
                                     ? preset.forNewcomers
                                     : number == 1 && menu.items[0].name != "resume";
            menu.cursor = isStart ? menu.items.size() : menu.cursor;
            menu.items.push_back(item);
        }
    }
    if (menu.items[0].name == "resume" && !fullScreen) {
        menu.items[0].number = std::to_string(++number);
    }
}

void watchAdvisor(const Context& context) {
    Menu menu{"Watch the advisor"};
    for (const GameEntry& game : context.games()) {
        for (const Preset& preset : game.presets) {
            const Deal deal = dealOf(context.request, game, preset);
            const auto watch = [&, deal] {
                playGame(context, game, deal, context.request.botFor(game));
            };
            menu.items.push_back({std::to_string(menu.items.size() + 1), std::string(preset.name),
                                  game.titleOf(deal), "", watch});
        }
    }
    offer(menu, context.display);
}

void showHowToPlay(const Context& context) {
    Menu menu{"How to play"};
    for (const GameEntry& game : context.games()) {
        const auto show = [&] { context.output.show(context.display.helpPage(game)); };
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              std::string(game.name),
                              std::string(game.title),
                              std::string(game.summary),
                              show,
                              {"its rules and its keys"}});
    }
    offer(menu, context.display);
}

} // namespace

Menu homeMenu(const Context& context) {
    const bool described = context.display.presentation == Presentation::described;
    Menu menu{described ? "Wilds" : "W I L D S", inWords(today())};
    menu.question = "Which game";
    menu.hasBanner = true;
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
    menu.corner += "; new dailies in " + untilTomorrow();
    if (!days.empty()) {
        menu.items.push_back(calendarOf(days, context.display));
    }
    menu.items.emplace_back();
    addPresets(menu, context, shelf);
    const auto add = [&](const char* name, std::string_view label, const char* detail,
                         auto action) {
        menu.items.push_back(
            {"", name, std::string(label), detail, [&context, action] { action(context); }});
    };
    for (const GameEntry& game : context.games()) {
        if (!game.ownTitle.empty()) {
            add("own", game.ownTitle, "any size, and any crowd",
                [&game](const Context& home) { designGame(home, game); });
        }
    }
    add("watch", "Watch", "see the advisor play", watchAdvisor);
    menu.items.emplace_back();
    add("games", "Your games", "resume, review or delete", browseGames);
    add("scores", "Scores", "wins, streaks and best games", runScores);
    if (platform::onTerminal()) {
        add("settings", "Settings", "pictures, keys, colour, name", changeSettings);
    }
    add("help", "How to play", "the rules and the keys", showHowToPlay);
    return menu;
}

} // namespace wilds
