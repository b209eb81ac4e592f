#pragma once

#include "cli/Request.hpp"

namespace wilds {

/// What an option decides, as far as it matters to the others.
enum class OptionRole : std::uint8_t { other, seed, newGame, file, bot, lineDisplay };

/// Where an option may be given, what it means, and how it gets on with the others.
struct OptionUsage {
    std::vector<Command::Id> commands; ///< empty for all
    std::function<void(Request&, const Flag&)> apply{};
    OptionRole role = OptionRole::other;
    std::vector<OptionRole> excludes{}; ///< it conflicts with every other option in these roles
    std::string_view yieldsTo{};        ///< a flag that overrides it by coming later
    std::string_view defaultYieldsTo{}; ///< one that does so only if this is a default
    std::string_view needs{};           ///< a flag without which it is an error
    bool typedOnly = false;             ///< as a default it is ignored
    /// Completes "has no effect ...". Empty if it does have one.
    std::string_view (*obstacle)(const Request&) = nullptr;
};

using ProgramOptions = std::vector<std::pair<Option, OptionUsage>>;

/// The options that belong to no game. Two may share a name, if no command takes both.
const ProgramOptions& programOptions();

/// Whether `flag` may not be given along with `other`.
bool excludes(const Flag& flag, const Flag& other);

/// Every flag of every game and command, opposites included.
std::vector<Flag> allFlags(const Program& program);

/// Those that the command takes. Before a game is chosen, it takes those of every game.
std::vector<Flag> flagsFor(const Program& program, const Command& command, const GameEntry* game);

/// The first of those flags that is spelt so.
std::optional<Flag> flagSpelt(std::string_view spelling, const std::vector<Flag>& flags);

struct SortedWords {
    std::vector<Flag> options;
    std::vector<std::string> operands;
};

/// Sorts words into options and operands. Throws UsageError for an unknown option, and suggests the
/// nearest that applies to `context`; for a missing value; or for an action among defaults.
SortedWords sortWords(std::span<const std::string> words, Source source, const Request& context);

/// "did you mean X?" for the candidate that `word` is a typo of, and otherwise `help`.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates,
                       std::string help);

} // namespace wilds
