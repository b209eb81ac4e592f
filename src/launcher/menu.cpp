#include "core/layout.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/games.hpp"
#include "launcher/help.hpp"
#include "platform/Terminal.hpp"

namespace wilds {
namespace {

struct Item {
    std::string_view name;
    std::string summary;
    Options options;
};

std::vector<Item> itemsFor(const Options& options) {
    std::vector<Item> items;
    for (const GameEntry* game : games) {
        for (const Preset& preset : game->presets) {
            Options chosen = options;
            chosen.command = Command::play;
            chosen.game = game;
            if (preset.apply != nullptr) {
                preset.apply(chosen);
            }
            items.push_back({preset.name, std::string(preset.summary), chosen});
        }
    }
    if (const auto setting = unfinishedGame()) {
        items.push_back({"resume", "Go on with your game: " + *setting, options});
        items.back().options.command = Command::resume;
    }
    return items;
}

/// Nothing if the player quits.
std::optional<Options> choose(Options options) {
    constexpr std::string_view numbers = "123456789";
    const std::vector<Item> items = itemsFor(options);
    std::vector<Choice> choices;
    Page page{"Wilds", "\n"};
    for (const Item& item : items) {
        choices.push_back({numbers.substr(choices.size(), 1), item.name});
        page.text +=
            std::string(choices.back().name) + "  " + padded(item.name, 11) + item.summary + "\n\n";
    }
    const Question question{.prompt = "Which game (a number, a name or q)? ",
                            .choices = choices,
                            .accepted = "Type a number or a name from the list, or q.",
                            .style = Question::Style::line,
                            .stage = Question::Stage::betweenGames};

    if (!isFullScreen(options)) {
        options.presentation = Presentation::plain;
    }
    const auto console = openConsole(options, page);
    console->print(page.text);
    while (true) {
        const Reply reply = console->ask(question, nullptr);
        if (reply.kind == Reply::Kind::answer) {
            return items[indexOf(reply.answer)].options;
        }
        if (reply.kind == Reply::Kind::quit) {
            return std::nullopt;
        }
        if (reply.kind == Reply::Kind::help) {
            console->showPage({"Wilds", usageText(options)});
        } else {
            console->refuse(question, question.accepted);
        }
    }
}

} // namespace

void runMenu(const Options& options) {
    while (auto chosen = choose(options)) {
        chosen->fromMenu = true;
        if (chosen->game != nullptr) {
            chosen->game->check(*chosen);
        }
        entryOf(chosen->command).run(*chosen);
        if (!platform::onTerminal()) {
            return;
        }
    }
}

} // namespace wilds
