#pragma once

#include <stdexcept>
#include <string>

namespace grader {

enum class Status { marked, doesNotCompile, needsLook, nothingHandedIn };

/// Thrown when none of a student's rules can be tried. Its text is the headline of the feedback.
struct Halt : std::runtime_error {
    Halt(Status how, const std::string& headline) : std::runtime_error(headline), status(how) {}

    Status status;
};

/// It gives no mark, and leaves the work to the teacher.
struct NeedsLook : Halt {
    explicit NeedsLook(const std::string& reason) : Halt(Status::needsLook, reason) {}
};

} // namespace grader
