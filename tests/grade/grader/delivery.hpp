#pragma once

#include "grader/Gradebook.hpp"

namespace grader {

/// Writes the feedback and the results of each row to the student's folder in `out`, from this
/// run's sheets or else from their last one. A file that may have a person's changes stays, and
/// ours goes beside it. Returns what the teacher should be told, or throws that as a
/// std::runtime_error if somebody's files could not be written.
std::string deliver(const std::vector<Sheet>& sheets, const Gradebook& gradebook,
                    const fs::path& out);

} // namespace grader
