#pragma once

#include "grader/Command.hpp"

namespace grader {

enum class Dialect { gnu, msvc };

/// What an unset variable holds at first.
enum class Fill { pattern, zero };

inline std::string nameOf(Fill fill) {
    return fill == Fill::pattern ? "pattern" : "zero";
}

inline const std::string cannotFill =
    "This compiler cannot tell an unset local variable from other faults, so one may cost more "
    "than it should. GCC 12 and Clang 16 can.";

/// The compiler, and what was learned of it.
struct Toolchain {
    fs::path compiler;
    Dialect dialect = Dialect::gnu;
    fs::path sources;        ///< the grader's own
    fs::path built;          ///< the folder for what is built once, and kept between runs
    Words sanitizing{};      ///< the flags for those of the sanitizers that run here
    Words checking{};        ///< for the library's own checks, and for a missing return
    bool canFill = false;    ///< it can choose what an unset variable holds
    std::string unchecked{}; ///< a sentence on the faults that go unseen, if any do
    bool wasSlow = false;    ///< a probe ran out of time
    std::size_t lanes = 1;   ///< how many cores each student may use

    Words standard(int year) const;
    /// For a solution that is compiled with the trials.
    Words flagsFor(Fill fill) const;
    Words linking(const std::string& program) const;
    /// The language's flags come first.
    Command command(const Words& language, const Words& arguments) const;
    /// What it says has plain quotes.
    Ending compile(const Words& language, const Words& arguments,
                   const fs::path& folder = ".") const;
};

/// Finds out what the compiler can check, and compiles the headers that every trial needs.
Toolchain prepare(Toolchain toolchain, const Words& sanitizers);

} // namespace grader
