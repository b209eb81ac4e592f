#pragma once

#include "clerk/clerk.hpp"

namespace clerk {

enum class State { passed, failed, needsLook };

struct Result {
    Entry entry;
    State state;
    std::string why{};
};

/// All that is known of one student's work.
struct Sheet {
    std::string student;
    std::string assignment; ///< empty if it is neither
    std::string headline;   ///< why no rule could be tried, if none could
    bool compiles = true;
    std::vector<Result> results;
    std::vector<std::string> notes; ///< which cost no points

    /// False if a teacher must look at it first.
    bool hasMark() const;
    double points() const;
    double outOf() const;
};

/// What the sanitizers found in this desk's trials. `unsetSign` is a failure that went away when
/// every variable started as 0, if there was one. What the compiler only suspects goes to `notes`.
std::string memoryErrors(const std::string& unsetSign, std::vector<std::string>& notes);

/// From what the steps have left on this desk.
Sheet readSheet(const fs::path& pointsTable);

} // namespace clerk
