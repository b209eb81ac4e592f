#pragma once

#include <string>

namespace grader {

enum class Assignment { forest, valley };

inline std::string nameOf(Assignment assignment) {
    return assignment == Assignment::valley ? "valley" : "forest";
}

} // namespace grader
