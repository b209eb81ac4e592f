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

// These take a Job, a Sheet or a Toolchain.
template <typename Value>
std::string packed(Value value);
template <typename Value>
Value unpacked(const fs::path& file);

} // namespace grader
