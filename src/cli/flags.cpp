#include "cli/flags.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <numeric>

namespace wilds {
namespace {

/// How many letters must be added, removed or replaced. `costs` is one row of the usual table.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 0; i < to.size(); ++i) {
            const std::size_t replace = diagonal + (letter == to[i] ? 0 : 1);
            diagonal = costs[i + 1];
            costs[i + 1] = std::min({replace, costs[i] + 1, diagonal + 1});
        }
    }
    return costs.back();
}

void addFlags(std::vector<Flag>& flags, const Option& option, const OptionUsage& usage,
              const GameEntry* owner) {
    if (option.kind != Option::Kind::recordedOnly) {
        flags.push_back({&option, &usage, owner, true});
    }
    if (option.hasOpposite()) {
        flags.push_back({&option, &usage, owner, false});
    }
}

/// Options of one name take their values alike, so any of them will do.
Flag findFlag(std::string_view spelling, const Request& context) {
    if (const std::optional<Flag> flag = flagSpelt(spelling, allFlags(*context.program))) {
        return *flag;
    }
    const std::vector<Flag> applicable = flagsFor(*context.program, *context.command, context.game);
    throw UsageError(
        "unknown option " + excerpt(spelling) + "; " +
        suggestion(spelling, mapped(applicable, &Flag::spelling), "--help lists the options"));
}

} // namespace

bool excludes(const Flag& flag, const Flag& other) {
    return flag.on && other.on && flag.option != other.option &&
           contains(flag.usage->excludes, other.usage->role);
}

std::vector<Flag> allFlags(const Program& program) {
    using Id = Command::Id;
    static const OptionUsage ofAGame{.commands = {Id::home, Id::play, Id::simulate},
                                     .role = OptionRole::newGame};
    std::vector<Flag> flags;
    for (const GameEntry& game : program.games) {
        for (const Option& option : game.options) {
            addFlags(flags, option, ofAGame, &game);
        }
    }
    for (const auto& [option, usage] : programOptions()) {
        addFlags(flags, option, usage, nullptr);
    }
    return flags;
}

std::vector<Flag> flagsFor(const Program& program, const Command& command, const GameEntry* game) {
    std::vector<Flag> flags = allFlags(program);
    std::erase_if(flags, [&](const Flag& flag) {
        const std::vector<Command::Id>& ids = flag.usage->commands;
        const bool ofAnotherGame = game != nullptr && flag.owner != nullptr && flag.owner != game;
        return ofAnotherGame || (!ids.empty() && !contains(ids, command.id));
    });
    return flags;
}

std::optional<Flag> flagSpelt(std::string_view spelling, const std::vector<Flag>& flags) {
    const Flag* flag =
        firstWhere(flags, [&](const Flag& one) { return one.spelling() == spelling; });
    return flag != nullptr ? std::optional(*flag) : std::nullopt;
}

SortedWords sortWords(std::span<const std::string> words, Source source, const Request& context) {
    using Kind = Option::Kind;
    SortedWords sorted;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            sorted.operands.insert(sorted.operands.end(), word + 1, words.end());
            break;
        }
        if (word->size() < 2 || word->front() != '-') {
            sorted.operands.push_back(*word);
            continue;
        }
        const std::size_t equals = word->find('=');
        Flag flag = findFlag(*word == "-h" ? "--help" : word->substr(0, equals), context);
        const Kind kind = flag.option->kind;
        if (equals != std::string::npos) {
            flag.value = word->substr(equals + 1);
        } else if (kind == Kind::value) {
            if (word + 1 == words.end() || word[1].starts_with("--")) {
                throw UsageError(flag.spelling() + " needs a value: " + flag.option->accepts);
            }
            flag.value = *++word;
        } else if (kind == Kind::optionalValue && flag.on && word + 1 != words.end() &&
                   word[1].find_first_of("0123456789") == 0) {
            flag.value = *++word;
        }
        if (kind == Kind::action && source != Source::commandLine) {
            throw UsageError(flag.spelling() + " belongs on the command line");
        }
        flag.source = source;
        sorted.options.push_back(flag);
    }
    return sorted;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates,
                       std::string help) {
    constexpr std::size_t longestTypo = 40;
    const std::string typed = lowered(word.substr(0, longestTypo));
    std::size_t least = 3;
    for (const std::string& candidate : candidates) {
        const bool shortened = typed.size() > 3 && candidate.starts_with(typed);
        const std::size_t edits = shortened ? 1 : editDistance(typed, candidate);
        if (edits < least) {
            least = edits;
            help = "did you mean " + candidate + '?';
        }
    }
    return help;
}

} // namespace wilds
