#pragma once

#include "cli/Request.hpp"

namespace wilds {

/// Every flag of every game and command, opposites included.
std::vector<Flag> allFlags(const Program& program);

/// Whether the command takes the flag. Before a game is chosen, it takes those of every game.
bool takes(const Command& command, const GameEntry* game, const Flag& flag);

/// Every flag that it takes.
std::vector<Flag> flagsFor(const Program& program, const Command& command, const GameEntry* game);

struct SortedWords {
    std::vector<Flag> flags; ///< with their values as they were typed
    std::vector<std::string> operands;
};

/// Sorts words into flags and operands. Throws UsageError for an unknown flag, and suggests the
/// nearest that applies to `context`; or for a missing value.
SortedWords sortWords(std::span<const std::string> words, const Request& context);

/// "; did you mean X?" for the candidate that `word` is a typo of, if any.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

} // namespace wilds
