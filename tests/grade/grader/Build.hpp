#pragma once

#include "grader/Toolchain.hpp"
#include "grader/Unit.hpp"
#include "grader/diagnostics.hpp"

namespace grader {

/// What an unset variable holds at first.
enum class Fill { pattern, zero };

/// A solution that compiles, in this folder.
class Build {
public:
    /// It builds the program as it was handed in, so that only the student's own errors cost marks,
    /// and then with the trials. Throws Halt if either fails.
    Build(Toolchain toolchain, Solution solution);

    const Toolchain& toolchain() const { return m_toolchain; }
    /// As it is compiled with the trials.
    const Solution& solution() const { return m_solution; }
    const Units& units() const { return m_units; }
    const std::set<Place>& missingReturns() const { return m_missingReturns; }

    /// The program of trials. The one with zeros is built when it is first asked for.
    fs::path program(Fill fill) const;
    /// What that is to be told.
    Environment environment(Fill fill) const;

    /// It takes another run of the compiler, and is only that one's guess.
    std::set<Place> unsetUses() const;

private:
    void writeFiles() const;
    std::string buildAlone();
    void preprocess();
    void buildWithTrials();
    Ending link(Fill fill) const;

    Toolchain m_toolchain;
    Solution m_solution;
    Words m_language; ///< the flags that it compiles with
    Units m_units;
    std::set<Place> m_missingReturns;
};

} // namespace grader
