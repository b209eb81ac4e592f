#pragma once

// The class's table of marks, and what the run says of it at the end.

#include "grader/Sheet.hpp"

namespace grader {

/// What the class needs of one student's sheet.
struct Summary {
    std::optional<Assignment> assignment;
    Status status = Status::needsLook;
    std::string mark; ///< in words
    std::string row;  ///< of grades.csv
    std::vector<std::string> failedRules;
    std::vector<std::string> givenRules; ///< those that the assignment's skeleton keeps
};

Summary summaryOf(const Sheet& sheet);

/// The text of grades.csv.
std::string tableOf(const std::vector<Summary>& students);

/// How many failed each rule, what the skeletons would earn, and how many have each status.
std::string overviewOf(const std::vector<Summary>& students, const Points& points);

} // namespace grader
