#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "platform/files.hpp"

namespace wilds {
namespace {

std::string stateOf(const ShelvedGame& game) {
    const std::string result = game.outcome ? (game.outcome->won ? "won in " : "lost in ") +
                                                  counted(game.outcome->turns, "turn")
                                            : "unfinished";
    return result + game.credit.caveat();
}

/// The name of the item that was chosen. Empty if the player goes back.
std::string chooseIn(Menu menu, Display& display) {
    while (const std::optional<Pick> pick = display.pickFrom(menu)) {
        if (pick->item) {
            return menu.items[*pick->item].name;
        }
        menu.notice = "That is not in the list.";
    }
    return "";
}

/// Returns what to tell the player.
std::string deleteIfConfirmed(const ShelvedGame& game, const Shelf& shelf, Games games,
                              const std::string& title, Display& display) {
    const std::string copies =
        game.copies.empty() ? "" : ", with " + counted(std::ssize(game.copies), "duplicate");
    const Menu question{
        "Delete " + title + '?',
        "",
        {{"", "no", "No", "keep it"},
         {"", "yes", "Yes", "delete it for good" + copies + "; it leaves the scores too"}}};
    if (chooseIn(question, display) != "yes") {
        return "";
    }
    try {
        deleteGame(game, shelf, games);
    } catch (const std::runtime_error& error) {
        return "Not deleted: " + std::string(error.what()) + '.';
    }
    return "Deleted.";
}

} // namespace

std::vector<Menu::Item> listOf(const Shelf& shelf) {
    std::vector<Menu::Item> items;
    for (const ShelvedGame& game : shelf.games) {
        const std::string title = game.entry->titleOf(game.deal);
        items.push_back({std::to_string(items.size() + 1), "",
                         game.deal.find("daily") != nullptr ? "Daily " + lowered(title) : title,
                         inLocalTime(game.date) + "  " + stateOf(game)});
    }
    return items;
}

std::vector<std::string> browseGames(const Request& request, Display& display) {
    Menu menu{"Your games"};
    while (true) {
        const Shelf shelf = readShelf(request.program->games);
        if (shelf.games.empty()) {
            throw std::runtime_error("there is no saved game");
        }
        menu.items = listOf(shelf);
        menu.corner = counted(std::ssize(shelf.games), "game") + ", the latest first";
        menu.cursor = std::min(menu.cursor, menu.items.size() - 1);
        const std::optional<Pick> pick = display.pickFrom(menu);
        if (!pick) {
            return {};
        }
        if (!pick->item) {
            menu.notice = "Choose a game by its number.";
            continue;
        }
        const ShelvedGame& game = shelf.games[*pick->item];
        const Menu::Item& item = menu.items[*pick->item];
        Menu actions{item.label,
                     item.detail,
                     {{"", "resume", "Resume", "go on with it"},
                      {"", "review", "Review", "see its mistakes and its luck"},
                      {"", "replay", "Replay", "watch it from the start"},
                      {"", "delete", "Delete", "remove its file"}}};
        actions.items.erase(actions.items.begin(), actions.items.begin() + (game.outcome ? 1 : 0));
        const std::string action = chooseIn(actions, display);
        if (!action.empty() && action != "delete") {
            return {action, platform::textOf(game.file)};
        }
        const std::string title = lowered(item.label) + " of " + inLocalTime(game.date);
        menu.notice = action.empty() ? ""
                                     : deleteIfConfirmed(game, shelf, request.program->games,
                                                         "the " + title, display);
    }
}

void runList(const Request& request, Display& display) {
    const Shelf shelf = readShelf(request.program->games);
    const Menu menu{"", "", listOf(shelf)};
    const int width = menu.widths().second + 2;
    std::string text = shelf.games.empty() ? "There is no saved game yet.\n" : "";
    for (std::size_t i = 0; i < shelf.games.size(); ++i) {
        text += padded(menu.items[i].label, width) + menu.items[i].detail + "\n  " +
                nameOf(shelf.games[i].file) + '\n';
    }
    display.reportSkipped(shelf.skipped);
    display.showText({"Your games", text});
}

} // namespace wilds
