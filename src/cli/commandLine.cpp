#include "cli/commandLine.hpp"

#include "cli/flags.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/Terminal.hpp"

namespace wilds {
namespace {

void chooseCommand(const std::string& word, Request& request) {
    const Program& program = *request.program;
    const auto isNamed = [&](const Command& command) { return command.name == lowered(word); };
    request.game = findGame(program.games, lowered(word));
    request.command =
        request.game != nullptr ? &program.play : firstWhere(program.commands, isNamed);
    if (request.command == nullptr) {
        std::vector<std::string> names = namesOf(program.games);
        append(names, mapped(program.commands, &Command::name));
        throw UsageError("unknown game or command " + excerpt(word) + "; " +
                         suggestion(word, names, "--help lists them"));
    }
}

void refuseOperands(std::span<const std::string> operands) {
    if (!operands.empty()) {
        throw UsageError("unexpected " + excerpt(operands[0]) + "; --help shows the usage");
    }
}

/// Reads the game or the command unless the request has one, then its operand and its options.
void readWords(std::span<const std::string> words, Request& request) {
    if (request.game == nullptr && !words.empty() && !words[0].starts_with('-')) {
        chooseCommand(words[0], request);
        words = words.subspan(1);
    }
    const SortedWords sorted = sortWords(words, Source::commandLine, request);
    std::span operands(sorted.operands);
    if (!operands.empty() && request.command->operand != Operand::none) {
        request.operand = operands[0];
        operands = operands.subspan(1);
    }
    refuseOperands(operands);
    if (request.command->operand == Operand::gameToPlay && request.operand) {
        request.game = findGame(request.program->games, lowered(*request.operand));
    }
    append(request.given, sorted.options);
    request.settle();
}

void checkGame(const Request& request) {
    if (request.game != nullptr) {
        request.game->check(request.dealOf(*request.game));
    } else if (request.command->operand == Operand::gameToPlay) {
        throw UsageError(request.command->name +
                         " needs a game: " + listed(namesOf(request.program->games), "or"));
    }
}

/// Removes the first word from `text`, which is not blank. Words end at spaces outside quotes. A
/// backslash is ordinary, since Windows paths are full of them. So is a lone apostrophe within a
/// word.
std::string takeQuotedWord(std::string_view& text) {
    std::string word;
    char quote = 0;
    for (text = trimmed(text); !text.empty(); text.remove_prefix(1)) {
        const char letter = text.front();
        const bool isApostrophe = letter == '\'' && !word.empty() && word.back() != '=' &&
                                  !contains(text.substr(1), letter);
        if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '"' || letter == '\'') && !isApostrophe) {
            quote = letter;
        } else if (quote == 0 && trimmed({&letter, 1}).empty()) {
            break;
        } else {
            word += letter;
        }
    }
    if (quote != 0) {
        throw UsageError(std::string("the quote ") + quote + " is not closed");
    }
    text = trimmed(text);
    return word;
}

std::vector<std::string> splitQuoted(std::string_view text) {
    std::vector<std::string> words;
    while (!trimmed(text).empty()) {
        words.push_back(takeQuotedWord(text));
    }
    return words;
}

} // namespace

std::string programName(Games games, std::string_view path) {
    std::string name = lowered(path.substr(path.find_last_of("/\\") + 1));
    if (name.ends_with(".exe")) {
        name.erase(name.rfind('.'));
    }
    return findGame(games, name) != nullptr ? name : "wilds";
}

std::string_view commentIn(std::string_view line, const Program& program) {
    bool valueFollows = false;
    for (line = trimmed(withoutBom(line));
         !line.empty() && (valueFollows || line.front() != '#');) {
        const std::optional<Flag> flag = flagSpelt(takeQuotedWord(line), allFlags(program));
        valueFollows = flag && flag->option->kind == Option::Kind::value;
    }
    return line;
}

std::vector<Flag> optionsIn(std::string_view text, Source source, const Request& context) {
    const SortedWords sorted = sortWords(splitQuoted(withoutBom(text)), source, context);
    refuseOperands(sorted.operands);
    return sorted.options;
}

Request withDefaults(Request request, const std::vector<Flag>& defaults) {
    append(request.given, defaults);
    sortBy(request.given, [](const Flag& given) { return given.source; });
    request.settle();
    checkGame(request);
    return request;
}

Request parseCommandLine(const Program& program, std::span<const std::string> arguments,
                         std::string_view defaults) {
    Request request;
    request.program = &program;
    request.onTerminal = platform::onTerminal();
    request.path = arguments.empty() ? "" : arguments[0];
    request.game = findGame(program.games, programName(program.games, request.path));
    request.command = request.game != nullptr ? &program.play : &program.home;
    readWords(arguments.subspan(arguments.empty() ? 0 : 1), request);
    if (request.help || request.version) {
        return request;
    }
    try {
        return withDefaults(request, optionsIn(defaults, Source::environment, request));
    } catch (const UsageError& error) {
        checkGame(request); // if the command line is wrong by itself, it gets the blame
        throw UsageError("WILDS_OPTIONS: " + std::string(error.what()));
    }
}

Request parseAtHome(const Request& home, std::string_view line) {
    Request request = home;
    for (Flag& given : request.given) {
        given.source = std::min(given.source, Source::homeScreen);
    }
    const std::vector<std::string> words = splitQuoted(line);
    readWords(std::span(words).subspan(!words.empty() && words[0] == "wilds" ? 1 : 0), request);
    if (request.help || request.version) {
        return request;
    }
    if (request.command->id == Command::Id::home && !request.resume) {
        throw UsageError("name a game or a command first");
    }
    checkGame(request);
    request.keys = request.keys.value_or(true); // as at the home screen itself
    return request;
}

} // namespace wilds
