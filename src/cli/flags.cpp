#include "cli/flags.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <numeric>

namespace wilds {
namespace {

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

void addFlags(std::vector<Flag>& flags, std::span<const Option> options, const GameEntry* owner) {
    for (const Option& option : options) {
        if (option.kind != Option::Kind::recordedOnly) {
            flags.push_back({&option, owner, true});
        }
        if (option.hasOpposite()) {
            flags.push_back({&option, owner, false});
        }
    }
}

Flag findFlag(std::string_view spelling, const Request& context) {
    std::optional<Flag> found;
    for (const Flag& flag : allFlags(*context.program)) {
        // Two games may have an option of the same name.
        if (flag.spelling() == spelling && (!found || flag.owner == context.game)) {
            found = flag;
        }
    }
    if (found) {
        return *found;
    }
    const std::vector<Flag> applicable = flagsFor(*context.program, *context.command, context.game);
    std::vector<std::string> candidates;
    candidates.reserve(applicable.size());
    for (const Flag& flag : applicable) {
        candidates.push_back(flag.spelling());
    }
    const std::string hint = suggestion(spelling, candidates);
    throw UsageError("unknown option " + excerpt(spelling) +
                     (hint.empty() ? "; --help lists the options" : hint));
}

} // namespace

std::vector<Flag> allFlags(const Program& program) {
    std::vector<Flag> flags;
    for (const GameEntry& game : program.games) {
        addFlags(flags, game.options, &game);
    }
    addFlags(flags, programOptions(), nullptr);
    return flags;
}

bool takes(const Command& command, const GameEntry* game, const Flag& flag) {
    if (flag.owner != nullptr) {
        return hasWord(command.options, "GAME") && (game == nullptr || game == flag.owner);
    }
    return hasWord(command.options, flag.option->name) ||
           hasWord("help version", flag.option->name);
}

std::vector<Flag> flagsFor(const Program& program, const Command& command, const GameEntry* game) {
    std::vector<Flag> flags = allFlags(program);
    std::erase_if(flags, [&](const Flag& flag) { return !takes(command, game, flag); });
    return flags;
}

SortedWords sortWords(std::span<const std::string> words, const Request& context) {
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
                throw UsageError(flag.spelling() +
                                 " needs a value: " + std::string(flag.option->accepts));
            }
            flag.value = *++word;
        } else if (kind == Kind::optionalValue && flag.on && word + 1 != words.end() &&
                   word[1].find_first_of("0123456789") == 0) {
            flag.value = *++word;
        }
        sorted.flags.push_back(std::move(flag));
    }
    return sorted;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestTypo = 40;
    const std::string typed = lowered(word.substr(0, longestTypo));
    std::size_t least = 3;
    std::string hint;
    for (const std::string& candidate : candidates) {
        const bool shortened = typed.size() > 3 && candidate.starts_with(typed);
        const std::size_t edits = shortened ? 1 : editDistance(typed, candidate);
        if (edits < least) {
            least = edits;
            hint = "; did you mean " + candidate + '?';
        }
    }
    return hint;
}

} // namespace wilds
