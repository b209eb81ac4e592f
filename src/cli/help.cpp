#include "cli/help.hpp"

#include "cli/flags.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

#include <utility>

namespace wilds {
namespace {

std::string withOperand(const std::string& name, const std::string& operand) {
    return operand.empty() ? name : name + ' ' + operand;
}

std::string synopsisOf(const Command& command) {
    // In the order of Operand.
    const std::vector<std::string> operands{"", "[GAME]", "GAME", "[FILE]",
                                            joined({shells.begin(), shells.end()}, "|")};
    return withOperand(command.name, operands[indexOf(command.operand)]);
}

} // namespace

std::string tabulated(const std::vector<HelpRow>& rows, int width) {
    constexpr int nameWidth = 20;
    std::string text;
    for (const HelpRow& row : rows) {
        std::string lead = "  " + row.name;
        if (columnsOf(lead) >= nameWidth) {
            text += std::exchange(lead, {}) + '\n';
        }
        for (const std::string& line : wrapped(row.meaning, width - nameWidth)) {
            text += padded(std::exchange(lead, {}), nameWidth) + line + '\n';
        }
    }
    return text;
}

std::vector<HelpRow> gameRows(const Program& program) {
    return mapped(program.games, [](const GameEntry& game) {
        return HelpRow{game.name, game.summary};
    });
}

std::vector<HelpRow> commandRows(const Program& program) {
    return mapped(program.commands, [](const Command& command) {
        return HelpRow{synopsisOf(command), command.summary};
    });
}

std::vector<HelpRow> optionRows(const Program& program, const Command& command,
                                const GameEntry* game) {
    std::vector<HelpRow> rows;
    for (const Flag& flag : flagsFor(program, command, game)) {
        const Option& option = *flag.option;
        if (flag.on && (&command != &program.home || flag.owner == nullptr)) {
            const std::string dashes = option.name == "help" ? "-h, --" : "--";
            rows.push_back({dashes + withOperand(option.name, option.placeholder), option.help});
        }
    }
    return rows;
}

std::vector<HelpRow> commandRows(const GameEntry& game) {
    std::vector<HelpRow> rows = game.controls;
    append(rows, {{"hint", "the best move"},
                  {"undo", "take back a turn"},
                  {"look", "the position in words"},
                  {"? or help", "help"},
                  {"q", "quit"}});
    return rows;
}

std::string usageText(const Request& request) {
    const Program& program = *request.program;
    const std::string optionList =
        "\nOptions:\n" + tabulated(optionRows(program, *request.command, request.game)) +
        "\nEach switch has an opposite, --no-NAME. WILDS_OPTIONS holds your defaults.\n";
    if (request.command == &program.play) {
        const GameEntry& game = *request.game;
        return "Usage: " + game.name + " [OPTION]...\n\n" + asPage(game.rules) + "\nCommands:\n" +
               tabulated(commandRows(game)) + optionList + "\nExamples:\n" +
               tabulated(game.examples);
    }
    if (request.command == &program.home) {
        return "Usage: wilds [GAME | COMMAND] [OPTION]...\n\n"
               "Alone, wilds shows the home screen. Each game and command has a "
               "--help.\n\nGames:\n" +
               tabulated(gameRows(program)) + "\nCommands:\n" + tabulated(commandRows(program)) +
               optionList;
    }
    const Command& entry = *request.command;
    return "Usage: wilds " + synopsisOf(entry) + " [OPTION]...\n\nUse it to " + entry.summary +
           ".\n" + optionList;
}

} // namespace wilds
