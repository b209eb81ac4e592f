#include "cli/commandLine.hpp"

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/process.hpp"

namespace wilds {
namespace {

void chooseCommand(const std::string& word, Request& request) {
    const Program& program = *request.program;
    request.game = findGame(program.games, lowered(word));
    if (request.game != nullptr) {
        request.command = &program.play;
        return;
    }
    std::vector<std::string> names = namesOf(program.games);
    for (const Command& command : program.commands) {
        if (command.name == lowered(word)) {
            request.command = &command;
            return;
        }
        names.emplace_back(command.name);
    }
    const std::string hint = suggestion(word, names);
    throw UsageError("unknown game or command " + excerpt(word) +
                     (hint.empty() ? "; --help lists them" : hint));
}

/// Reads the game or the command, and returns the words that are left.
std::span<const std::string> takeCommand(std::span<const std::string> words, Request& request) {
    const Games games = request.program->games;
    request.game = findGame(games, programName(games, words[0]));
    if (request.game != nullptr) {
        request.command = &request.program->play;
    } else if (words.size() > 1 && !words[1].starts_with('-')) {
        chooseCommand(words[1], request);
        return words.subspan(2);
    }
    return words.subspan(1);
}

void refuseOperands(std::span<const std::string> operands) {
    if (!operands.empty()) {
        throw UsageError("unexpected " + excerpt(operands[0]) + "; --help shows the usage");
    }
}

void addAll(const std::vector<Flag>& flags, Request& request) {
    for (Flag flag : flags) {
        for (const Flag& other : flags) {
            if (conflict(flag, other)) {
                throw UsageError(flag.spelling() + " conflicts with " + other.spelling() +
                                 "; give one or the other");
            }
        }
        if (flag.on) {
            flag.value = flag.option->settingFor(flag.value).value;
        } else if (!flag.value.empty()) {
            throw UsageError(flag.spelling() + " takes no value");
        }
        request.add(flag);
    }
}

void takeOperand(std::span<const std::string> operands, Request& request) {
    if (!operands.empty() && !request.command->operand.empty()) {
        request.operand = operands[0];
        operands = operands.subspan(1);
    }
    refuseOperands(operands);
    if (request.command->operand == "GAME" && request.operand) {
        request.game = findGame(request.program->games, lowered(*request.operand));
    }
}

void refuseMisplaced(const Flag& flag, const Request& context) {
    if (flag.owner != nullptr && context.game != nullptr && flag.owner != context.game) {
        throw UsageError(flag.spelling() + " is an option of " + std::string(flag.owner->name) +
                         "; --help lists this game's");
    }
    if (!takes(*context.command, context.game, flag)) {
        throw UsageError(flag.spelling() + " does not apply here; --help lists what does");
    }
}

void checkGame(const Request& request) {
    if (request.command == &request.program->play) {
        if (request.games && !request.json) {
            throw UsageError("--games needs --json; for our own bots there is `wilds simulate`");
        }
        const bool botTyped =
            std::any_of(request.flags.begin(), request.flags.end(), [](const Flag& flag) {
                return flag.spelling() == "--bot" && !flag.isDefault;
            });
        if (request.json && botTyped) {
            throw UsageError("--json conflicts with --bot; give one or the other");
        }
    }
    if (request.game != nullptr) {
        request.game->check({std::string(request.game->name), request.settings()});
    } else if (request.command->operand == "GAME") {
        throw UsageError(std::string(request.command->name) +
                         " needs a game: " + listed(namesOf(request.program->games), "or"));
    }
}

/// The flags of WILDS_OPTIONS that have a say.
std::vector<Flag> defaultFlags(std::string_view defaults, const Request& context) {
    SortedWords sorted = sortWords(splitQuoted(withoutBom(defaults)), context);
    refuseOperands(sorted.operands);
    std::erase_if(sorted.flags, [&](const Flag& flag) {
        if (flag.option->kind == Option::Kind::action) {
            throw UsageError(flag.spelling() + " belongs on the command line");
        }
        // As defaults these are for simulations. They must not turn a game into a bot's.
        const bool forSimulations =
            flag.owner == nullptr && hasWord("json games", flag.option->name);
        return !takes(*context.command, context.game, flag) ||
               (forSimulations && !context.command->prints);
    });
    for (Flag& flag : sorted.flags) {
        flag.isDefault = true;
    }
    return sorted.flags;
}

} // namespace

/// A backslash is ordinary, since Windows paths are full of them.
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

std::string_view programName(Games games, std::string_view path) {
    std::string name = lowered(path.substr(path.find_last_of("/\\") + 1));
    if (name.ends_with(".exe")) {
        name.erase(name.rfind('.'));
    }
    const GameEntry* game = findGame(games, name);
    return game != nullptr ? game->name : "wilds";
}

Request parseCommandLine(const Program& program, std::span<const std::string> arguments,
                         std::string_view defaults) {
    Request request;
    request.program = &program;
    request.command = &program.home;
    if (arguments.empty()) {
        return request;
    }
    request.path = arguments[0];
    request.defaults = defaults;
    const auto words = takeCommand(arguments, request);
    takeOperand(sortWords(words, request).operands, request);
    const std::vector<Flag> given = sortWords(words, request).flags; // now that the game is known
    for (const Flag& flag : given) {
        refuseMisplaced(flag, request);
    }

    // The command line is tried alone first, so that an error is blamed on the right source.
    Request alone = request;
    addAll(given, alone);
    if (alone.help || alone.version) {
        return alone;
    }
    try {
        addAll(defaultFlags(defaults, request), request);
        addAll(given, request);
        checkGame(request);
    } catch (const UsageError& error) {
        checkGame(alone);
        throw UsageError("WILDS_OPTIONS: " + std::string(error.what()));
    }
    return request;
}

Request followUp(const Request& home, std::span<const std::string> words) {
    std::vector<std::string> arguments{"wilds"};
    arguments.insert(arguments.end(), words.begin() + (words[0] == "wilds" ? 1 : 0), words.end());
    const Request typed = parseCommandLine(*home.program, arguments);
    if (typed.fromHome() && !typed.help && !typed.version && !typed.resume) {
        throw UsageError("name a game or a command first");
    }
    Request next;
    next.program = home.program;
    next.path = home.path;
    next.defaults = home.defaults;
    next.command = typed.command;
    next.game = typed.game;
    next.operand = typed.operand;
    next.overridden = typed.overridden;
    for (const Flag& flag : home.flags) {
        // The home screen's own look goes on, even for a command that has no such option.
        if (takes(*next.command, next.game, flag) ||
            (flag.owner == nullptr &&
             hasWord("keys keyset ascii color plain describe", flag.option->name))) {
            next.add(flag);
        } else if (flag.on && !flag.isDefault) {
            next.overridden.push_back(flag.spelling() + " has no effect on that choice.");
        }
    }
    addAll(typed.flags, next);
    if (!next.help) {
        checkGame(next);
    }
    return next;
}

std::string commandToDeal(const Request& request, const GameEntry& game, const Deal& deal) {
    std::string command = game.commandFor(deal);
    Request usual;
    usual.program = request.program;
    usual.command = &request.program->play;
    usual.game = &game;
    for (const Flag& flag : defaultFlags(request.defaults, usual)) {
        const std::string name(flag.option->name);
        std::string opposite;
        if (name == "record") {
            opposite = " --save"; // that file exists by now
        } else if (name == "auto" || name == "bot") {
            opposite = " --no-auto";
        } else if (flag.option->effect == Option::Effect::shape && deal.find(name) == nullptr) {
            opposite = flag.option->hasOpposite() ? " --no-" + name : "";
        }
        if (flag.on && command.find(opposite) == std::string::npos) {
            command += opposite;
        }
    }
    return command;
}

std::optional<std::string> shellWordFor(const std::string& path) {
    if (!plainLength(path)) {
        return std::nullopt;
    }
    return platform::shellWord(path.starts_with('-') ? "./" + path : path);
}

std::string folderOfPrograms(const Request& request) {
    const std::size_t slash = request.path.find_last_of("/\\");
    if (slash == std::string::npos) {
        return "";
    }
    const std::string separator{platform::pathSeparator};
    const std::string folders = separator + platform::environment("PATH") + separator;
    if (folders.find(separator + request.path.substr(0, slash) + separator) != std::string::npos) {
        return "";
    }
    return shellWordFor(request.path.substr(0, slash + 1)).value_or("");
}

} // namespace wilds
