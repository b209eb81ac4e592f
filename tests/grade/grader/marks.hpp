#pragma once

// From the verdicts to a mark.

#include "grader/Sheet.hpp"
#include "grader/reading.hpp"
#include "grader/trials.hpp"

namespace grader {

/// All that was found out about a solution that could be tried.
struct Evidence {
    Files files;
    Reading reading;
    Trials trials;
    std::string unchecked; ///< as in Toolchain
};

/// Fills in the status, the results and the notes. The sheet must have its assignment.
void mark(Sheet& sheet, const Evidence& evidence, const Points& points);

/// The same, for work on which no rule could be tried.
void mark(Sheet& sheet, const Halt& halt, const Points& points);

} // namespace grader
