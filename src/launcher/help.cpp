#include "launcher/help.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/games.hpp"
#include "launcher/optionTable.hpp"

namespace wilds {
namespace {

std::string indented(std::string_view lines) {
    std::string text;
    while (!lines.empty()) {
        text += "  " + std::string(takeLine(lines)) + '\n';
    }
    return text;
}

std::string tableRow(const std::string& name, std::string_view meaning) {
    constexpr int nameWidth = 20;
    std::string text;
    std::string lead = "  " + std::string(trimmed(name));
    if (columnsOf(lead) >= nameWidth) {
        text = std::exchange(lead, {}) + '\n';
    }
    for (const std::string& line : wrapped(meaning, pageWidth - nameWidth)) {
        text += padded(std::exchange(lead, {}), nameWidth) + line + '\n';
    }
    return text;
}

std::string synopsisOf(const CommandEntry& entry) {
    return std::string(entry.name) + ' ' + std::string(entry.operand);
}

std::string controlList(const GameEntry& game, bool keys) {
    std::string text;
    for (const auto controls : {game.controls, std::span<const Control>(launcherControls)}) {
        for (const Control& control : controls) {
            if (const std::string name(keys ? control.key : control.typed); !name.empty()) {
                text += tableRow(name, control.meaning);
            }
        }
    }
    return text;
}

std::string optionList(const Options& options) {
    std::string text = "\nOptions:\n";
    for (const Option& option : optionTable()) {
        const bool forOneGame = options.command == Command::menu && !option.game.empty();
        if (option.appliesTo(options.command, options.game) && !forOneGame) {
            text += tableRow((option.name == "help" ? "-h, --" : "--") + std::string(option.name) +
                                 ' ' + std::string(option.placeholder),
                             option.help);
        }
    }
    return text + "\nEach switch has an opposite, --no-NAME. WILDS_OPTIONS holds your defaults.\n";
}

} // namespace

Page helpPage(const Options& options) {
    const GameEntry& game = *options.game;
    return {std::string(game.name), std::string(game.rules) + "\n\n" +
                                        controlList(game, options.keys && isFullScreen(options))};
}

std::string usageText(const Options& options) {
    if (options.command == Command::play) {
        const GameEntry* game = options.game;
        return "Usage: " + std::string(game->name) + " [OPTION]...\n\n" +
               joined(wrapped(game->rules, pageWidth), "\n") + "\n\nCommands:\n" +
               controlList(*game, false) + optionList(options) + "\nExamples:\n" +
               indented(game->examples);
    }
    if (options.command != Command::menu) {
        const CommandEntry& entry = entryOf(options.command);
        return "Usage: wilds " + std::string(trimmed(synopsisOf(entry))) + " [OPTION]...\n\nTo " +
               std::string(entry.summary) + ".\n" + optionList(options);
    }
    std::string text = "Usage: wilds [GAME | COMMAND] [OPTION]...\n\n"
                       "Alone, wilds shows a menu. Each game and command has its own --help.\n\n"
                       "Games:\n";
    for (const GameEntry* game : games) {
        text += tableRow(std::string(game->name), game->summary);
    }
    text += "\nCommands:\n";
    for (const CommandEntry& entry : commandTable) {
        text += entry.name.empty() ? "" : tableRow(synopsisOf(entry), entry.summary);
    }
    return text + optionList(options);
}

} // namespace wilds
