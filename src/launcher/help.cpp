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

std::string tabulated(const std::vector<HelpRow>& rows) {
    constexpr int nameWidth = 20;
    std::string text;
    for (const HelpRow& row : rows) {
        std::string lead = "  " + row.name;
        if (columnsOf(lead) >= nameWidth) {
            text += std::exchange(lead, {}) + '\n';
        }
        for (const std::string& line : wrapped(row.meaning, pageWidth - nameWidth)) {
            text += padded(std::exchange(lead, {}), nameWidth) + line + '\n';
        }
    }
    return text;
}

std::string withOperand(std::string_view name, std::string_view operand) {
    return std::string(name) + (operand.empty() ? "" : " ") + std::string(operand);
}

} // namespace

std::vector<HelpRow> gameRows() {
    std::vector<HelpRow> rows;
    rows.reserve(games.size());
    for (const GameEntry* game : games) {
        rows.push_back({std::string(game->name), game->summary});
    }
    return rows;
}

std::vector<HelpRow> commandRows() {
    std::vector<HelpRow> rows;
    for (const CommandEntry& entry : commandTable) {
        if (!entry.name.empty()) {
            rows.push_back({withOperand(entry.name, entry.operand), entry.summary});
        }
    }
    return rows;
}

std::vector<HelpRow> optionRows(Command command, const GameEntry* game) {
    std::vector<HelpRow> rows;
    for (const Option& option : optionTable()) {
        if (option.appliesTo(command, game) && (command != Command::menu || option.game.empty())) {
            const std::string dashes = option.name == "help" ? "-h, --" : "--";
            rows.push_back({dashes + withOperand(option.name, option.placeholder), option.help});
        }
    }
    return rows;
}

std::vector<HelpRow> controlRows(const GameEntry& game, bool keys) {
    std::vector<HelpRow> rows;
    for (const auto controls : {game.controls, std::span<const Control>(launcherControls)}) {
        for (const Control& control : controls) {
            if (const std::string_view name = keys ? control.key : control.typed; !name.empty()) {
                rows.push_back({std::string(name), control.meaning});
            }
        }
    }
    return rows;
}

Page helpPage(const Options& options) {
    const GameEntry& game = *options.game;
    return {std::string(game.name),
            std::string(game.rules) + "\n\n" +
                tabulated(controlRows(game, options.keys && isFullScreen(options)))};
}

std::string usageText(const Options& options) {
    const std::string optionList =
        "\nOptions:\n" + tabulated(optionRows(options.command, options.game)) +
        "\nEach switch has an opposite, --no-NAME. WILDS_OPTIONS holds your defaults.\n";
    if (options.command == Command::play) {
        const GameEntry& game = *options.game;
        return "Usage: " + std::string(game.name) + " [OPTION]...\n\n" +
               joined(wrapped(game.rules, pageWidth), "\n") + "\n\nCommands:\n" +
               tabulated(controlRows(game, false)) + optionList + "\nExamples:\n" +
               indented(game.examples);
    }
    if (options.command == Command::menu) {
        return "Usage: wilds [GAME | COMMAND] [OPTION]...\n\n"
               "Alone, wilds shows a menu. Each game and command has its own --help.\n\nGames:\n" +
               tabulated(gameRows()) + "\nCommands:\n" + tabulated(commandRows()) + optionList;
    }
    const CommandEntry& entry = entryOf(options.command);
    return "Usage: wilds " + withOperand(entry.name, entry.operand) + " [OPTION]...\n\nUse it to " +
           std::string(entry.summary) + ".\n" + optionList;
}

} // namespace wilds
