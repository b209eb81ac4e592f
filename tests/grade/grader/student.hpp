#pragma once

// Grades one student. It works in this folder, which is called the student's desk.

#include "grader/Job.hpp"
#include "grader/marks.hpp"

namespace grader {

/// Notes the assignment and the files on the sheet, as far as it gets. Throws Halt.
Solution solutionFor(Sheet& sheet);

/// Each trial also gets those `variables`. Throws Halt.
Evidence evidenceOf(const Build& build, const Environment& variables = {});

/// Work that has been graded before is not tried again. Throws if the grader itself fails.
Sheet gradeStudent(const Job& job);

} // namespace grader
