#pragma once

// One student's row of grades.csv.

#include "grader/Sheet.hpp"
#include "grader/csv.hpp"

namespace grader {

Row rowOf(const Sheet& sheet);

} // namespace grader
