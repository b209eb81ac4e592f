#pragma once

// From the sanitizers' reports to what a student is told: each error once, with its lines.

#include "grader/trials.hpp"

namespace grader {

/// A failure that went away when every variable started as 0.
struct UnsetSign {
    std::string why;
    bool isAlone; ///< no sanitizer's report came with it, which could explain it too
};

/// Empty if there are none.
std::string memoryErrorsIn(const Trials& trials, const std::optional<UnsetSign>& sign,
                           const Files& files);

} // namespace grader
