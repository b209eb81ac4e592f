#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

std::vector<Menu::Item> listOf(const Shelf& shelf) {
    std::vector<Menu::Item> items;
    for (const ShelvedGame& game : shelf.games) {
        const std::string title = game.entry->titleOf(game.deal);
        const bool isOtherDaily =
            game.deal.find("daily") != nullptr && !game.entry->isHomeDaily(game.deal);
        const std::string result = game.outcome ? (game.outcome->won ? "won in " : "lost in ") +
                                                      counted(game.outcome->turns, "turn")
                                                : "unfinished";
        items.push_back({std::to_string(items.size() + 1),
                         "",
                         isOtherDaily ? "Daily " + lowered(title) : title,
                         inLocalTime(game.date) + "  " + result + game.credit.caveat(),
                         {},
                         {result + game.credit.caveat(),
                          result.substr(0, result.find(' ')) + game.credit.caveat()}});
    }
    return items;
}

/// Returns what to tell the player.
std::string deleteIfConfirmed(const Context& context, const Shelf& shelf, const ShelvedGame& game,
                              const std::string& label) {
    std::string notice;
    const auto remove = [&] {
        try {
            deleteGame(game, shelf, context.games());
            notice = "Deleted.";
        } catch (const std::runtime_error& error) {
            notice = "Not deleted: " + std::string(error.what()) + '.';
        }
    };
    const std::string copies =
        game.copies.empty() ? "" : ", with " + counted(std::ssize(game.copies), "duplicate");
    Menu question{"Delete the " + lowered(label) + " of " + inLocalTime(game.date) + '?',
                  "",
                  {{"", "no", "No", "keep it"},
                   {"",
                    "yes",
                    "Yes",
                    "delete it for good" + copies + "; it leaves the scores too",
                    remove,
                    {"delete it for good" + copies}}}};
    offer(question, context.display);
    return notice;
}

} // namespace

Shelf readShelfFor(const Context& context) {
    Shelf shelf = readShelf(context.games());
    for (const std::string& file : shelf.skipped) {
        context.output.remark("Skipped " + file);
    }
    return shelf;
}

void browseGames(const Context& context) {
    Menu menu{"Your games"};
    while (true) {
        const Shelf shelf = readShelf(context.games());
        if (shelf.games.empty()) {
            throw std::runtime_error("there is no saved game");
        }
        menu.items = listOf(shelf);
        menu.corner = counted(std::ssize(shelf.games), "game") + ", the latest first";
        menu.cursor = std::min(menu.cursor, menu.items.size() - 1);
        if (!offer(menu, context.display)) {
            return;
        }
        const ShelvedGame& game = shelf.games[menu.cursor];
        const Menu::Item& item = menu.items[menu.cursor];
        Menu actions{item.label, item.detail};
        if (!game.outcome) {
            actions.items.push_back(
                {"", "resume", "Resume", "go on with it", [&] { resumeFile(context, game.file); }});
        }
        actions.items.push_back({"", "review", "Review", "see its mistakes and its luck",
                                 [&] { reviewFile(context, game.file); }});
        actions.items.push_back({"", "replay", "Replay", "watch it from the start",
                                 [&] { replayFile(context, game.file); }});
        actions.items.push_back({"", "delete", "Delete", "remove its file", [&] {
                                     menu.notice =
                                         deleteIfConfirmed(context, shelf, game, item.label);
                                 }});
        offer(actions, context.display);
    }
}

void runList(const Context& context) {
    const Shelf shelf = readShelfFor(context);
    const Menu menu{"", "", listOf(shelf)};
    const int width = menu.widths().second + 2;
    std::string text = shelf.games.empty() ? "There is no saved game yet.\n" : "";
    for (std::size_t i = 0; i < shelf.games.size(); ++i) {
        text += padded(menu.items[i].label, width) + menu.items[i].detail + "\n  " +
                nameOf(shelf.games[i].file) + '\n';
    }
    context.output.show({"Your games", text});
}

} // namespace wilds
