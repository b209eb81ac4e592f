#pragma once

// Release 1.3 and those before it kept no history in OUT. What they wrote is told from each
// student's results.json, which people have no reason to change.

#include "grader/csv.hpp"

namespace grader {

/// That row of the table, without what a person may have changed. Nothing if it has no results.
std::optional<Row> rowOfOlderRelease(const Row& row, const fs::path& out);

/// Whether feedback.txt in that student's folder is as it was written.
bool isOlderFeedbackUntouched(const fs::path& folder);

} // namespace grader
