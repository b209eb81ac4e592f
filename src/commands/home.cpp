// The home screen. Most of its items stand for a command line, and any other may be typed.

#include "cli/commandLine.hpp"
#include "cli/help.hpp"
#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/files.hpp"
#include "recording/scores.hpp"

namespace wilds {
namespace {

using Words = std::vector<std::string>;

/// A menu, with the words that each item stands for.
struct Home {
    Menu menu;
    std::vector<Words> meanings{};

    void add(Menu::Item item, Words meaning = {}) {
        menu.items.push_back(std::move(item));
        meanings.push_back(std::move(meaning));
    }
};

Words wordsFor(const GameEntry& game, const Preset& preset) {
    Words words{std::string(game.name)};
    for (const Setting& setting : preset.settings) {
        words.push_back("--" + setting.name + (setting.value.empty() ? "" : '=' + setting.value));
    }
    return words;
}

void addGoOn(Home& home, const Shelf& shelf, Games games) {
    for (const ShelvedGame& shelved : shelf.games) {
        if (!shelved.awaitsPlayer() || isInUse(shelved.file)) {
            continue;
        }
        try {
            const SavedGame game = loadGame(shelved.file, games);
            const Frame frame = frameAt(game, game.history.size());
            std::string detail = lowered(game.entry->titleOf(game.deal)) + ", turn " +
                                 std::to_string(game.turns() + 1);
            if (const auto left =
                    frame.status.empty() ? std::nullopt : parseNumber<int>(frame.status[0].value)) {
                detail += ", " + game.entry->remainder(*left) + " left";
            }
            home.add({"", "resume", "Go on", detail}, {"resume", platform::textOf(shelved.file)});
            home.add({});
            return;
        } catch (const std::runtime_error&) {
            continue; // resuming skips it too, and says why
        }
    }
}

void addDaily(Home& home, const Shelf& shelf, const GameEntry& game, const std::string& date) {
    const Preset& preset = *game.daily;
    Menu::Item item{"", std::string(preset.name), std::string(preset.title), "not played yet"};
    Words meaning = wordsFor(game, preset);
    meaning.push_back("--daily=" + date);
    const Deal deal{std::string(game.name), preset.settings, dailySeed(date).value()};
    if (const ShelvedGame* first = shelf.firstAttemptAt(game, deal)) {
        const std::optional<Outcome> outcome =
            first->undoneOutcome ? first->undoneOutcome : first->outcome;
        if (first->credit.kind() == Credit::Kind::bots) {
            item.detail = "you watched a bot, so now it is practice";
        } else if (outcome) {
            item.detail =
                (outcome->won ? "won, " + game.scoreOf(*outcome)
                              : "lost in " + counted(outcome->turns, "turn")) +
                (first->undoneOutcome ? first->creditBeforeUndo() : first->credit).caveat() +
                "; again is practice";
        } else {
            item.detail = "begun; go on with it";
            meaning = {"resume", platform::textOf(first->file)};
        }
    }
    home.add(item, meaning);
}

/// The last four weeks, with today last.
std::string calendarOf(const std::map<Day, DayResult>& days, const Display& display) {
    constexpr int length = 28;
    const Day last = today();
    const Day first = last - std::chrono::days{length - 1};
    if (display.presentation() == Presentation::described) {
        const auto played = std::distance(days.lower_bound(first), days.upper_bound(last));
        return "played on " + std::to_string(played) + " of the last " + counted(length, "day");
    }
    const Look look = display.look();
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

Home homeFor(Games games, const Display& display) {
    Home home{{"W I L D S", inWords(today())}};
    home.menu.question = "Which game";
    if (display.presentation() == Presentation::described) {
        home.menu.title = "Wilds";
    }
    Shelf shelf;
    try {
        shelf = readShelf(games);
    } catch (const std::runtime_error& error) {
        home.menu.notice = "Your games cannot be read: " + printable(error.what());
    }
    addGoOn(home, shelf, games);
    for (const GameEntry& game : games) {
        if (game.daily) {
            addDaily(home, shelf, game, dateOf(today()));
        }
    }
    const std::map<Day, DayResult> days = daysPlayed(shelf);
    if (const int streak = streakOf(days, today()); streak > 0) {
        home.menu.corner += ", " + counted(streak, "day") + " in a row";
    }
    if (!days.empty()) {
        home.add({"", "", "Four weeks", calendarOf(days, display)});
    }
    home.add({"", "", "New ones", "in " + untilTomorrow() + ", at midnight UTC"});
    home.add({});

    const std::map<std::string, Standing> standings = standingsOn(shelf);
    int number = 0;
    for (const GameEntry& game : games) {
        for (const Preset& preset : game.presets) {
            const std::string record = recordIn(standings, game, preset);
            const std::string lead =
                display.isFullScreen() ? padded(preset.summary + ' ', 40) : preset.summary + "; ";
            home.add({std::to_string(++number), std::string(preset.name), std::string(preset.title),
                      record.empty() ? preset.summary : lead + record},
                     wordsFor(game, preset));
        }
    }
    if (home.menu.items[0].name == "resume" && !display.isFullScreen()) {
        home.menu.items[0].number = std::to_string(++number);
    }
    home.add({"", "more", "More ways", "other sizes, a coach, a bot to watch, other keys"});
    home.add({});
    home.add({"", "games", "Your games", "resume, review or delete"});
    home.add({"", "scores", "Scores", "wins, streaks and best games"}, {"scores"});
    home.add({"", "help", "How to play", "the rules and the keys"});
    return home;
}

Words meaningOf(const Pick& pick, const Home& home) {
    if (!pick.item) {
        return splitQuoted(pick.text);
    }
    const Words& meaning = home.meanings[*pick.item];
    return meaning.empty() ? Words{home.menu.items[*pick.item].name} : meaning;
}

Words chooseAnotherWay(Games games, Display& display) {
    Home ways{{"More ways to play"}};
    int number = 0;
    const auto add = [&](const std::string& line, std::string_view meaning) {
        ways.add({std::to_string(++number), "", line, std::string(meaning)}, splitQuoted(line));
    };
    for (const GameEntry& game : games) {
        for (const HelpRow& example : game.examples) {
            add(example.name, example.meaning);
        }
        add(std::string(game.name) + " --help", "every option");
        ways.add({});
    }
    ways.add({"", "", "Or type a line like these, with the options that you want."});
    const std::optional<Pick> pick = display.pickFrom(ways.menu);
    return pick ? meaningOf(*pick, ways) : Words();
}

void showHowToPlay(Games games, Display& display) {
    Menu menu{"How to play"};
    for (const GameEntry& game : games) {
        menu.items.push_back({std::to_string(menu.items.size() + 1), std::string(game.name),
                              std::string(game.name), std::string(game.summary)});
    }
    const std::optional<Pick> pick = display.pickFrom(menu);
    if (pick && pick->item) {
        const Page page = display.helpPage(games[*pick->item]);
        display.showText({page.title, joined(wrapped(page.text, pageWidth), "\n") + '\n'});
    }
}

/// False if there is no coming back to the home screen.
bool follow(Words words, const Request& request, Display& display) {
    const Games games = request.program->games;
    if (words == Words{"help"} || words == Words{"?"}) {
        showHowToPlay(games, display);
        return true;
    }
    if (words == Words{"games"}) {
        words = browseGames(request, display);
    } else if (words == Words{"more"}) {
        words = chooseAnotherWay(games, display);
    }
    if (words.empty()) {
        return true;
    }
    const Request next = followUp(request, words);
    const bool leaves = next.command->prints && !next.help;
    if (leaves) {
        display.leaveHome();
    }
    display.serve(next);
    carryOut(next, display);
    return !leaves && platform::onTerminal();
}

} // namespace

void runHome(const Request& request, Display& display) {
    display.enterHome();
    std::string notice;
    std::string chosen; // the name of the item that the cursor comes back to
    for (bool staying = true; staying;) {
        Home home = homeFor(request.program->games, display);
        Menu& menu = home.menu;
        menu.notice = notice.empty() ? menu.notice : std::exchange(notice, {});
        menu.cursor = menu.find(chosen).value_or(0);
        const std::optional<Pick> pick = display.pickFrom(menu);
        chosen = menu.items[menu.cursor].name;
        try {
            staying = pick && follow(meaningOf(*pick, home), request, display);
        } catch (const UsageError& error) {
            notice = capitalized(error.what());
        } catch (const std::runtime_error& error) {
            if (!platform::onTerminal()) {
                throw;
            }
            notice = capitalized(printable(error.what())) + '.';
        }
        display.serve(request);
    }
    display.leaveHome();
}

} // namespace wilds
