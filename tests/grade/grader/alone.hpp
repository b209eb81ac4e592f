#pragma once

// A solution is built as it was handed in, so that only the student's own errors cost marks.

#include "grader/Toolchain.hpp"
#include "grader/diagnostics.hpp"

namespace grader {

/// What that shows of it.
struct Habits {
    Words language; ///< the flags that it compiles with
    std::set<Place> missingReturns{};
};

/// It works in a folder of its own. Throws Halt if the solution does not build.
Habits buildAlone(const Toolchain& toolchain, const Solution& solution);

void writeFiles(const Solution& solution, const fs::path& folder);

} // namespace grader
