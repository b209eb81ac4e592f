#include "launcher/commandLine.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "launcher/commands.hpp"
#include "launcher/flags.hpp"
#include "launcher/games.hpp"

namespace wilds {
namespace {

void chooseCommand(const std::string& word, Options& options) {
    options.game = findGame(lowered(word));
    options.command = Command::play;
    std::vector<std::string> names = gameNames();
    for (const CommandEntry& entry : commandTable) {
        if (!entry.name.empty()) {
            names.emplace_back(entry.name);
            options.command = entry.name == lowered(word) ? entry.command : options.command;
        }
    }
    if (options.command == Command::play && options.game == nullptr) {
        const std::string hint = suggestion(word, names);
        throw UsageError("unknown game or command " + excerpt(word) +
                         (hint.empty() ? "; --help lists them" : hint));
    }
}

/// Reads the game or the command, and returns the words that are left.
std::span<const std::string> takeCommand(std::span<const std::string> words, Options& options) {
    options.game = findGame(programName(words[0]));
    if (options.game != nullptr) {
        options.command = Command::play;
    } else if (words.size() > 1 && !words[1].starts_with('-')) {
        chooseCommand(words[1], options);
        return words.subspan(2);
    }
    return words.subspan(1);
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
        for (const Flag& other : flags) {
            if (flag.excludes(other)) {
                throw UsageError(flag.spelling() + " conflicts with " + other.spelling() +
                                 "; give one or the other");
            }
        }
        flag.applyTo(options);
    }
}

void takeOperand(std::span<const std::string> operands, Options& options) {
    if (!operands.empty() && !entryOf(options.command).operand.empty()) {
        options.operand = operands[0];
        operands = operands.subspan(1);
    }
    refuseOperands(operands);
    if (options.command == Command::simulate && options.operand) {
        options.game = findGame(lowered(*options.operand));
    }
}

void refuseMisplaced(const Flag& flag, const Options& context) {
    if (!flag.option->isFor(context.game)) {
        throw UsageError(flag.spelling() + " is an option of " + std::string(flag.option->game) +
                         "; --help lists this game's");
    }
    if (!flag.option->scope.has(context.command)) {
        throw UsageError(flag.spelling() + " does not apply here; --help lists what does");
    }
}

void checkGame(const Options& options) {
    if (options.game != nullptr) {
        options.game->check(options);
    } else if (options.command == Command::simulate) {
        throw UsageError("simulate needs a game: " + joined(gameNames(), " or "));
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
    const auto words = takeCommand(arguments, options);
    const SortedWords given = sortWords(words, options);
    takeOperand(given.operands, options);
    for (const Flag& flag : given.flags) {
        refuseMisplaced(flag, options);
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
