#pragma once

#include "grader/Assignment.hpp"

#include <map>
#include <vector>

namespace grader {

struct Entry {
    std::string rule;
    double points;
};

/// The teacher's table. Each assignment has a list, which may be empty.
using Points = std::map<Assignment, std::vector<Entry>>;

/// Throws std::runtime_error with the line that is wrong.
Points parsePoints(const std::string& table);

} // namespace grader
