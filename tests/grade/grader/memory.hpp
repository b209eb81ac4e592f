#pragma once

// From the sanitizers' reports to what a student is told: each error once, with its lines.

#include "grader/trials.hpp"

namespace grader {

/// A failure that went away when every variable started as 0.
struct UnsetSign {
    std::string why;
    bool isAlone; ///< no sanitizer's report came with it, which could explain it too
};

struct MemoryUse {
    std::string errors;
    std::vector<std::string> notes; ///< on what the compiler only suspects
};

MemoryUse memoryUseIn(const Trials& trials, const std::optional<UnsetSign>& sign,
                      const Files& files, const std::set<Place>& missingReturns);

} // namespace grader
