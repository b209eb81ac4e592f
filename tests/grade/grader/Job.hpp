#pragma once

// Each student is graded by a process of their own, so that nothing in their work can stop the
// class. A job goes to it in one file, and a sheet comes back in another.

#include "grader/Sheet.hpp"
#include "grader/Toolchain.hpp"

namespace grader {

struct Job {
    Student student;
    Toolchain toolchain;
    std::string pointsTable; ///< its text
};

std::string packed(Job job);
std::string packed(Sheet sheet);
std::string packed(Toolchain toolchain);
Job jobIn(const fs::path& file);
Sheet sheetIn(const fs::path& file);
Toolchain toolchainIn(const fs::path& file);

} // namespace grader
