#include "cli/commandLine.hpp"
#include "cli/help.hpp"
#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "platform/Terminal.hpp"

namespace wilds {
namespace {

struct Item {
    Preset preset;
    const GameEntry* game; ///< null to resume
};

std::vector<Item> itemsFor(Games games) {
    std::vector<Item> items;
    for (const GameEntry& game : games) {
        for (const Preset& preset : game.presets) {
            items.push_back({preset, &game});
        }
    }
    if (const auto variant = unfinishedGame(games)) {
        items.push_back({{"resume", "Go on with your game: " + *variant}, nullptr});
    }
    return items;
}

/// Nothing if the player quits.
std::optional<Item> choose(Request request) {
    constexpr std::string_view numbers = "123456789";
    const std::vector<Item> items = itemsFor(request.program->games);
    std::vector<Choice> choices;
    Page page{"Wilds", "\n"};
    for (const Item& item : items) {
        choices.push_back({numbers.substr(choices.size(), 1), item.preset.name});
        page.text += std::string(choices.back().name) + "  " + padded(item.preset.name, 11) +
                     item.preset.summary + "\n\n";
    }
    const Question question{.prompt = "Which game (a number, a name or q)? ",
                            .choices = choices,
                            .accepted = "Type a number or a name from the list, or q.",
                            .style = Question::Style::line,
                            .stage = Question::Stage::betweenGames};

    request.plain = request.plain || std::exchange(request.describe, false);
    Display display(request);
    std::unique_ptr<Console> fullScreen;
    if (display.isFullScreen()) {
        Scene scene;
        scene.backdrop = page;
        fullScreen = std::make_unique<TerminalConsole>(
            display.screen(), scene, LineEditor(InputMode::lines, {Keyset::udlr, {}}));
    }
    Console* console = fullScreen ? fullScreen.get() : &display.console();
    console->print(page.text);
    while (true) {
        const Reply reply = console->ask(question, nullptr);
        if (reply.kind == Reply::Kind::answer) {
            return items[indexOf(reply.answer)];
        }
        if (reply.kind == Reply::Kind::quit) {
            return std::nullopt;
        }
        if (reply.kind == Reply::Kind::help) {
            console->showPage({"Wilds", usageText(request)});
        } else {
            console->refuse(question, question.accepted);
        }
    }
}

} // namespace

void runHome(const Request& request) {
    while (const auto item = choose(request)) {
        if (item->game != nullptr) {
            runPlay(withGame(request, *item->game, item->preset.settings));
        } else {
            runResume(request);
        }
        if (!platform::onTerminal()) {
            return;
        }
    }
}

} // namespace wilds
