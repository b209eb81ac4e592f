#pragma once

#include "launcher/optionTable.hpp"

#include <vector>

namespace wilds {

/// One option as it was given.
struct Flag {
    const Option* option;
    std::string text;
    bool on = true;

    /// As the user spelt it, dashes included.
    std::string spelling() const;

    bool excludes(const Flag& other) const;

    /// Throws UsageError if the value is not acceptable.
    void applyTo(Options& options) const;
};

/// Every flag that applies, opposites included.
std::vector<Flag> flagsFor(Command command, const GameEntry* game);

struct SortedWords {
    std::vector<Flag> flags;
    std::vector<std::string> operands;
};

/// Sorts words into flags and operands. Throws UsageError for an unknown flag, and suggests the
/// nearest that applies to `context`; or for a missing or surplus value.
SortedWords sortWords(std::span<const std::string> words, const Options& context);

/// "; did you mean X?" for the candidate that `word` is a typo of, if any.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

} // namespace wilds
