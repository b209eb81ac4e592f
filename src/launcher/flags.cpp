#include "launcher/flags.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <numeric>

namespace wilds {
namespace {

using Kind = Option::Kind;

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

std::vector<Flag> allFlags() {
    std::vector<Flag> flags;
    for (const Option& option : optionTable()) {
        flags.push_back({&option, "", true});
        if (option.hasOpposite()) {
            flags.push_back({&option, "", false});
        }
    }
    return flags;
}

Flag findFlag(std::string_view spelling, const Options& context) {
    for (const Flag& flag : allFlags()) {
        if (flag.spelling() == spelling) {
            return flag;
        }
    }
    std::vector<std::string> candidates;
    for (const Flag& flag : flagsFor(context.command, context.game)) {
        candidates.push_back(flag.spelling());
    }
    const std::string hint = suggestion(spelling, candidates);
    throw UsageError("unknown option " + excerpt(spelling) +
                     (hint.empty() ? "; --help lists the options" : hint));
}

} // namespace

std::string Flag::spelling() const {
    return (on ? "--" : "--no-") + std::string(option->name);
}

bool Flag::excludes(const Flag& other) const {
    for (std::string_view names = option->excludes; on && other.on && !names.empty();) {
        if (takeWord(names) == other.option->name) {
            return true;
        }
    }
    return false;
}

void Flag::applyTo(Options& options) const {
    if (!text.empty() && (option->kind == Kind::action || option->kind == Kind::toggle || !on)) {
        throw UsageError(spelling() + " takes no value");
    }
    const bool isPath = option->placeholder == "FILE"; // whose spaces are part of it
    if (!option->apply(options, {isPath ? text : trimmed(text), on})) {
        throw UsageError(spelling() + " takes " + std::string(option->accepts) + ", not " +
                         excerpt(text));
    }
}

std::vector<Flag> flagsFor(Command command, const GameEntry* game) {
    std::vector<Flag> flags = allFlags();
    std::erase_if(flags, [&](const Flag& flag) { return !flag.option->appliesTo(command, game); });
    return flags;
}

SortedWords sortWords(std::span<const std::string> words, const Options& context) {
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

            flag.text = word->substr(equals + 1);
        } else if (kind == Kind::value) {
            if (word + 1 == words.end() || word[1].starts_with("--")) {
                throw UsageError(flag.spelling() +
                                 " needs a value: " + std::string(flag.option->accepts));
            }
            flag.text = *++word;
        } else if (kind == Kind::optionalValue && flag.on && word + 1 != words.end() &&
                   word[1].find_first_of("0123456789") == 0) {
            flag.text = *++word;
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
