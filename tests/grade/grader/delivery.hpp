#pragma once

#include "grader/rows.hpp"

namespace grader {

/// Writes the feedback and the results to the student's folder in `out`. A file that a person has
/// changed stays, and ours goes beside it. Returns a line for the teacher on each such file.
std::string deliver(const Sheet& sheet, const std::string& student, const fs::path& out);

} // namespace grader
