#pragma once

#include "grader/Sheet.hpp"
#include "grader/csv.hpp"

namespace grader {

/// What the class needs of one student's sheet.
struct Summary {
    std::optional<Assignment> assignment;
    Status status = Status::needsLook;
    std::string mark; ///< in words
    Row row;          ///< of grades.csv, with the digest of the work
    std::vector<std::string> failedRules{};
    std::vector<std::string> givenRules{}; ///< those that the assignment's skeleton keeps
    std::string feedback{};
    std::string results{}; ///< the same, in Gradescope's format
};

Summary summaryOf(const Sheet& sheet);

/// How many failed each rule, what the skeletons would earn, and how many have each status.
std::string overviewOf(const std::vector<Summary>& students, const Points& points);

} // namespace grader
