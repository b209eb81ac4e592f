#pragma once

// Each student is graded by a process of their own, so that nothing in their work can stop the
// class. A job goes to it in one file, and a summary comes back in another.

#include "grader/Toolchain.hpp"
#include "grader/table.hpp"

namespace grader {

struct Job {
    Student student;
    Toolchain toolchain;
    std::string pointsTable; ///< its text
    fs::path out;
};

std::string packed(Job job);
std::string packed(Summary summary);
Job jobIn(const fs::path& file);
Summary summaryIn(const fs::path& file);

} // namespace grader
