#pragma once

// One student's row of grades.csv. It has all that the grader needs to know whose the mark is.

#include "grader/Sheet.hpp"
#include "grader/csv.hpp"

namespace grader {

/// The grader's cells. It leaves out those that this work does not tell, so that they stay.
Row rowOf(const Sheet& sheet);

/// Whether the row has that work, and the grader's mark for it.
bool isRowOf(const Sheet& sheet, const Row& row);

TeachersWord wordIn(const Row& row);

/// Enters the grader's new cells, of which there may be none, and lets the teacher's mark stand.
void update(Row& row, const Row& ours);

} // namespace grader
