// The items of the home screen. Each holds the very deal or file that it describes.

#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wilds {
namespace {

/// A game's first preset is also what its name means. So after `wilds --dinos 20` that item deals
/// 20, and says so. Defaults do not change it.
Preset asTyped(Preset preset, Request request, const GameEntry& game) {
    std::erase_if(request.flags, [](const Flag& flag) { return flag.isDefault(); });
    Deal deal{.game = game.name, .parameters = preset.parameters, .day = request.day};
    const std::string usual = game.variantOf(deal);
    putAll(deal.parameters, request.dealOf(game).parameters);
    if (game.variantOf(deal) == usual) {
        return preset;
    }
    return {preset.name, game.titleOf(deal), "as your command line says", deal.parameters};
}

/// False if there is no game to go on with.
bool addGoOn(Menu& menu, const Context& context, const SavedGames& saved) {
    for (const Recording& recording : saved.games) {
        if (!recording.awaitsPlayer() || isInUse(recording.file)) {
            continue;
        }
        try {
            const VerifiedGame game = loadGame(recording.file, context.games());
            const int left = frameAt(game, game.history.size()).left;
            const std::string detail =
                concat(lowered(game.entry->titleOf(game.deal)), recording.credit.caveat(),
                       ", turn ", game.turns() + 1, ", ", game.entry->remainder(left), " left");
            const auto goOn = [&context, file = recording.file] { resumeFile(context, file); };
            menu.items = {{"resume", "Go on", detail, goOn}, {}};
            return true;
        } catch (const std::runtime_error&) {
            continue; // `wilds resume` skips it too, and says why
        }
    }
    return false;
}

std::string recordIn(const std::map<std::string, Standing>& standings, const GameEntry& game,
                     const Preset& preset) {
    const std::string variant = game.variantOf({game.name, preset.parameters});
    int played = 0;
    std::size_t won = 0;
    for (const auto& [heading, standing] : standings) {
        // A game's only preset stands for all its variants, though not for its daily game.
        const Recording& sample = *standing.sample;
        const bool ours = game.presets.size() == 1
                              ? sample.entry == &game && !game.isHomeDaily(sample.deal)
                              : heading == variant;
        if (ours && standing.credit.counts()) {
            played += standing.played;
            won += standing.wins.size();
        }
    }
    return played == 0 ? "" : concat("won ", won, " of ", played);
}

void addPresets(Menu& menu, const Context& context, const SavedGames& saved, bool canGoOn) {
    const bool fullScreen = context.display.isFullScreen();
    const std::map<std::string, Standing> standings = standingsOn(saved, Dailies::apart);
    int number = 0;
    for (const GameEntry& game : context.games()) {
        for (const Preset& listed : game.presets) {
            const bool isFirst = &listed == &game.presets.front();
            const Preset preset = isFirst ? asTyped(listed, context.request, game) : listed;
            const std::string record = recordIn(standings, game, preset);
            Menu::Item item{preset.name, preset.title, preset.summary,
                            playing(context, game, preset)};
            item.number = std::to_string(++number);
            if (!record.empty()) {
                const std::string& summary = preset.summary;
                item.detail = fullScreen ? padded(summary + ' ', 40) : summary + "; ";
                item.detail += record;
                item.briefer = {concat(shortenings(summary).back(), "; ", record), record};
            }
            menu.items.push_back(item);
        }
    }
    if (canGoOn && !fullScreen) {
        menu.items[0].number = std::to_string(++number);
    }
}

void watchAdvisor(const Context& context) {
    Menu menu{"Watch the advisor"};
    for (const GameEntry& game : context.games()) {
        for (const Preset& preset : game.presets) {
            const Deal deal = dealOf(context.request, game, preset.parameters);
            const auto watch = [&, deal] { playGame(context, game, deal, true); };
            menu.addNumbered({preset.name, game.titleOf(deal), "", watch});
        }
    }
    offer(menu, context.display);
}

void showHowToPlay(const Context& context) {
    Menu menu{"How to play"};
    for (const GameEntry& game : context.games()) {
        const auto show = [&] { context.output.show(context.display.helpPage(game)); };
        menu.addNumbered({game.name, game.title, game.summary, show, {"its rules and its keys"}});
    }
    offer(menu, context.display);
}

} // namespace

Menu homeMenu(const Context& context) {
    const bool described = context.display.presentation == Presentation::described;
    const Day day = today();
    Menu menu{described ? "Wilds" : "W I L D S", inWords(day)};
    menu.isOutdated = [day] { return today() != day; };
    menu.question = "Which game";
    menu.isHome = true;
    SavedGames saved;
    TriesByDay tries;
    try {
        saved = readSavedGames(context.games());
        tries = loadAllTries();
        std::vector<std::string> skipped;
        for (const auto& damaged : tries.damaged) {
            skipped.push_back(damaged.second);
        }
        menu.notice = aboutSkipped(skipped);
    } catch (const std::runtime_error& error) {
        menu.notice = "Your games cannot be read: " + printable(error.what());
    }
    const auto add = [&](const char* name, const std::string& label, const char* detail, auto run) {
        menu.items.push_back({name, label, detail, [&context, run] { run(context); }});
    };
    const auto addLessons = [&] {
        add("learn", "Learn to play", "a few positions, a few minutes", runLearn);
    };
    const bool isNewcomer = saved.games.empty() && tries.sound.empty();
    if (isNewcomer) {
        addLessons();
        menu.items.emplace_back();
    }
    const bool canGoOn = addGoOn(menu, context, saved);
    addDailies(menu, context, saved, tries, day);
    menu.items.emplace_back();
    if (!canGoOn && !isNewcomer) { // with nothing left to play today, this is the first preset
        menu.cursor = indexOf(std::find_if(menu.items.begin(), menu.items.end(),
                                           std::mem_fn(&Menu::Item::isPending)) -
                              menu.items.begin());
    }
    addPresets(menu, context, saved, canGoOn);
    for (const GameEntry& game : context.games()) {
        if (game.hasForm) {
            add("own", "Your " + game.place, "any size, and any crowd",
                [&game](const Context& home) { designGame(home, game); });
        }
    }
    add("watch", "Watch", "see the advisor play", watchAdvisor);
    menu.items.emplace_back();
    add("games", "Your games", "resume, review or delete", browseGames);
    add("scores", "Scores", "wins, streaks and progress", runScores);
    if (context.request.hasPerson()) {
        add("settings", "Settings", "pictures, keys, colour, name", changeSettings);
    }
    if (!isNewcomer) {
        addLessons();
    }
    add("help", "How to play", "the rules and the keys", showHowToPlay);
    return menu;
}

} // namespace wilds
