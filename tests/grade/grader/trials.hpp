#pragma once

// Runs each trial of a solution in a process of its own.

#include "grader/Build.hpp"
#include "grader/Verdict.hpp"

namespace grader {

struct Trial {
    Verdict first;
    std::optional<Verdict> withZeros{}; ///< if it was tried again

    /// The one that stands. A failure is not put in doubt by the second try.
    Verdict verdict() const;
    /// Whether its rule passed only once every variable started as 0.
    bool isMended() const;
};

struct Trials {
    std::vector<Trial> all;
    Variables suspects{};      ///< the compiler's, if any trial was mended or may hide one
    bool mayHideUnset = false; ///< a rule failed, and the compiler cannot fill a local variable
    Variables culprits{};      ///< those suspects that make a trial fail
};

struct TrialProgram {
    fs::path file;
    Environment environment;
    std::size_t lanes = 1; ///< how many trials may run at once
};

// These throw NeedsLook if the solution cannot be tried.

/// One verdict for each trial that the program has.
std::vector<Verdict> verdictsOf(const TrialProgram& program);

/// An unset variable first holds a pattern that no program can rely on. The rules that fail are
/// tried again with zeros, so that one such variable costs the rule about memory, and no other.
/// Each trial also gets those `variables`.
Trials trialsOf(const Build& build, const Environment& variables = {});

} // namespace grader
