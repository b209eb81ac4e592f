#include "cli/shell.hpp"

#include "cli/flags.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/process.hpp"

namespace wilds {
namespace {

/// The flag that keeps a default from changing the deal or its player. Empty if it would not.
std::string flagAgainst(const Flag& flag, const Deal& deal) {
    const Option& option = *flag.option;
    if (flag.usage->role == OptionRole::bot) {
        return " --no-auto";
    }
    if (flag.usage->role == OptionRole::file) {
        return " --save"; // that file exists by now
    }
    const bool reshapes =
        option.effect == Option::Effect::shape && deal.find(option.name) == nullptr;
    return reshapes && option.hasOpposite() ? " --no-" + option.name : "";
}

} // namespace

std::string commandToDeal(const Request& request, const GameEntry& game, const Deal& deal) {
    std::string command = game.commandFor(deal);
    const std::vector<Flag> flags = flagsFor(*request.program, request.program->play, &game);
    for (const Flag& given : request.given) {
        const std::optional<Flag> flag = flagSpelt(given.spelling(), flags);
        const bool isDefault = given.source < Source::homeScreen;
        if (isDefault && flag && flag->on &&
            command.find(flagAgainst(*flag, deal)) == command.npos) {
            command += flagAgainst(*flag, deal);
        }
    }
    return command;
}

std::string inQuotes(std::string_view text) {
    return '\'' + replaced(text, "'", "'\"'\"'") + '\'';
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
