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

/// Splits at spaces outside quotes. A backslash is ordinary, since Windows paths are full of them.
std::vector<std::string> splitQuoted(std::string_view text) {
    std::vector<std::string> words;
    char quote = 0;
    bool between = true;
    for (const char letter : text) {
        const bool blank = quote == 0 && trimmed({&letter, 1}).empty();
        if (between && !blank) {
            words.emplace_back();
        }
        between = blank;
        if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else if (!blank) {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        throw UsageError(std::string("the quote ") + quote + " is not closed");
    }
    return words;
}

void refuseOperands(std::span<const std::string> operands) {
    if (!operands.empty()) {
        throw UsageError("unexpected " + excerpt(operands[0]) + "; --help shows the usage");
    }
}

void applyAll(const std::vector<Flag>& flags, Options& options) {
    for (const Flag& flag : flags) {
        flag.applyTo(options);
    }
}

void checkGame(const Options& options) {
    if (options.game != nullptr) {
        options.game->check(options);
    }
}

/// The flags of WILDS_OPTIONS that have a say.
std::vector<Flag> defaultFlags(std::string_view defaults, const Options& context) {
    SortedWords sorted = sortWords(splitQuoted(withoutBom(defaults)), context);
    refuseOperands(sorted.operands);
    std::erase_if(sorted.flags, [&](const Flag& flag) {
        if (flag.option->kind == Option::Kind::action) {
            throw UsageError(flag.spelling() + " belongs on the command line");
        }
        return !flag.option->appliesTo(context.command, context.game);
    });
    return sorted.flags;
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

Options parseCommandLine(std::span<const std::string> arguments, std::string_view defaults) {
    Options options;
    if (arguments.empty()) {
        return options;
    }
    options.game = findGame(programName(arguments[0]));
    const auto words = takeCommand(arguments.subspan(1), options);
    const SortedWords given = sortWords(words, options);
    refuseOperands(given.operands);
    for (const Flag& flag : given.flags) {
        if (!flag.option->appliesTo(options.command, options.game)) {
            throw UsageError(flag.spelling() + " is an option of " +
                             std::string(flag.option->game) + "; --help lists this game's");
        }
    }

    // The command line is tried alone first, so that an error is blamed on the right source.
    Options alone = options;
    applyAll(given.flags, alone);
    if (alone.help || alone.version) {
        return alone;
    }
    if (trimmed(defaults).empty()) {
        checkGame(alone);
        return alone;
    }
    try {
        applyAll(defaultFlags(defaults, options), options);
        applyAll(given.flags, options);
        checkGame(options);
    } catch (const UsageError& error) {
        checkGame(alone);
        throw UsageError("WILDS_OPTIONS: " + std::string(error.what()));
    }
    return options;
}

} // namespace wilds
