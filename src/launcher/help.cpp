#include "launcher/help.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"
#include "launcher/games.hpp"
#include "launcher/optionTable.hpp"

namespace wilds {
namespace {

constexpr int pageWidth = 79;

std::string indented(std::string_view lines) {
    std::string text;
    while (!lines.empty()) {
        text += "  " + std::string(takeLine(lines)) + '\n';
    }
    return text;
}

std::string tableRow(const std::string& name, std::string_view meaning) {
    constexpr int nameWidth = 24;
    std::string text;
    for (const std::string& line : wrapped(meaning, pageWidth - nameWidth)) {
        text += padded(text.empty() ? "  " + name + ' ' : "", nameWidth) + line + '\n';
    }
    return text;
}

std::string optionList(const Options& options) {
    std::string text = "\nOptions:\n";
    for (const Option& option : optionTable()) {
        const bool forOneGame = options.game == nullptr && !option.game.empty();
        if (option.appliesTo(options.command, options.game) && !forOneGame) {
            text += tableRow((option.name == "help" ? "-h, --" : "--") + std::string(option.name) +
                                 ' ' + std::string(option.placeholder),
                             option.help);
        }
    }
    return text;
}

} // namespace

std::string usageText(const Options& options) {
    if (const GameEntry* game = options.game) {
        return "Usage: " + std::string(game->name) + " [OPTION]...\n\n" +
               joined(wrapped(game->rules, pageWidth), "\n") + "\n\nCommands:\n" +
               indented(game->commands) + "  q            quit\n" + optionList(options) +
               "\nExamples:\n" + indented(game->examples);
    }
    std::string text = "Usage: wilds [GAME] [OPTION]...\n\n"
                       "Alone, wilds shows a menu. `wilds GAME --help` has that game's rules.\n\n"
                       "Games:\n";
    for (const GameEntry* game : games) {
        text += tableRow(std::string(game->name), game->summary);
    }
    return text + optionList(options);
}

} // namespace wilds
