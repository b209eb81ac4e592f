#pragma once

#include "clerk/roster.hpp"

namespace clerk {

enum class State { passed, failed, needsLook };

struct Result {
    Entry entry;
    State state;
    std::string why{};
};

enum class Status { marked, doesNotCompile, needsLook, nothingHandedIn };

/// All that is known of one student's work.
struct Sheet {
    Student student;
    std::string assignment; ///< empty if it is neither
    Status status = Status::needsLook;
    std::string headline; ///< why no rule could be tried, if none could
    std::vector<Result> results;
    std::vector<std::string> notes; ///< which cost no points
    std::string files;              ///< which were used, and which left out

    bool hasMark() const { return status == Status::marked || status == Status::doesNotCompile; }
    /// Of the rules that have passed.
    double points() const;
    double outOf() const;
};

/// A failure that went away when every variable started as 0.
struct UnsetSign {
    std::string why;
    bool isAlone; ///< no sanitizer's report came with it, which could explain it too
};

/// What this desk's trials showed of its use of memory. What the compiler only suspects goes to
/// `notes`.
std::string memoryErrors(const std::optional<UnsetSign>& sign, std::vector<std::string>& notes);

/// The compiler's first error and the lines that show it, or the linker's.
std::string firstErrorIn(const std::string& log);
/// Why that may be no fault of the student's. Empty if it is.
std::string excuseFor(const std::string& log);

/// From what the steps have left on this desk.
Sheet readSheet(const fs::path& pointsTable);

std::string figure(double points);
std::string nameOf(Status status);

/// Writes the student's feedback and results there.
void writeFeedback(const Sheet& sheet, const fs::path& folder);
/// Its line of grades.csv.
std::string rowOf(const Sheet& sheet);

} // namespace clerk
