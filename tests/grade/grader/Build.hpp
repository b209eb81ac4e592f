#pragma once

#include "grader/Unit.hpp"
#include "grader/alone.hpp"

namespace grader {

/// A solution that compiles, in this folder.
class Build {
public:
    /// It builds the program alone, and with the trials. Throws Halt if either fails.
    static Build of(const Toolchain& toolchain, const Solution& solution);

    const Toolchain& toolchain() const { return m_toolchain; }
    /// As it is compiled with the trials.
    const Solution& solution() const { return m_solution; }
    const Units& units() const { return m_units; }

    /// The program of trials. The one with zeros is built now, if it was not yet.
    fs::path program(Fill fill) const;
    /// What that is to be told.
    Environment environment(Fill fill) const;

    /// It takes another run of the compiler.
    Variables suspects() const;
    /// The program with the pattern, but with a value for each of those, if that builds.
    std::optional<fs::path> programWith(const Variables& variables) const;

private:
    Build(Toolchain toolchain, Solution solution, Habits habits);

    void preprocess();
    void buildWithTrials();
    Ending link(Fill fill, const std::string& program) const;

    Toolchain m_toolchain;
    Solution m_solution;
    Habits m_habits;
    Units m_units;
};

} // namespace grader
