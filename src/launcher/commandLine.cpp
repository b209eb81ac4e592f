#include "launcher/commandLine.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "launcher/flags.hpp"
#include "launcher/games.hpp"

namespace wilds {
namespace {

/// Reads the game from the front of `words`, and returns the words that are left.
std::span<const std::string> takeCommand(std::span<const std::string> words, Options& options) {
    if (options.game == nullptr && !words.empty() && !words[0].starts_with('-')) {
        options.game = findGame(lowered(words[0]));
        if (options.game == nullptr) {
            const std::string hint = suggestion(words[0], gameNames());
            throw UsageError("unknown game or command " + excerpt(words[0]) +
                             (hint.empty() ? "; --help lists them" : hint));
        }
        words = words.subspan(1);
    }
    options.command = options.game != nullptr ? Command::play : Command::menu;
    return words;
}

} // namespace

std::string_view programName(std::string_view path) {
    std::string name = lowered(path.substr(path.find_last_of("/\\") + 1));
    if (name.ends_with(".exe")) {
        name.erase(name.rfind('.'));
    }
    const GameEntry* game = findGame(name);
    return game != nullptr ? game->name : "wilds";
}

Options parseCommandLine(std::span<const std::string> arguments) {
    Options options;
    if (arguments.empty()) {
        return options;
    }
    options.game = findGame(programName(arguments[0]));
    const auto words = takeCommand(arguments.subspan(1), options);
    const SortedWords sorted = sortWords(words, options);
    if (!sorted.operands.empty()) {
        throw UsageError("unexpected " + excerpt(sorted.operands[0]) + "; --help shows the usage");
    }
    for (const Flag& flag : sorted.flags) {
        if (!flag.option->appliesTo(options.command, options.game)) {
            throw UsageError(flag.spelling() + " is an option of " +
                             std::string(flag.option->game) + "; --help lists this game's");
        }
        flag.applyTo(options);
    }
    if (options.game != nullptr) {
        options.game->check(options);
    }
    return options;
}

} // namespace wilds
