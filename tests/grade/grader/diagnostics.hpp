#pragma once

// Reads what compilers, linkers and sanitizers print.

#include "grader/Solution.hpp"

#include <tuple>

namespace grader {

/// In one of the student's files.
struct Place {
    std::string file;
    int line;

    bool operator<(const Place& other) const {
        return std::tie(file, line) < std::tie(other.file, other.line);
    }
};

/// The student's file and line that this line of a report names. Apple's sanitizer gives no folder.
std::optional<Place> placeIn(const std::string& line, const Files& files);

/// Where the compiler has warned that a function may end without returning a value.
std::set<Place> missingReturnsIn(const std::string& log, const Files& files);

/// The names of local variables, by where they are made.
using Variables = std::map<Place, std::string>;
/// Those that the compiler has warned may be used before they are set. It is often wrong.
Variables suspectsIn(const std::string& log, const Files& files);

/// Whether a name is unknown, as it is if a header was left out.
bool lacksDeclaration(const std::string& log);
/// The functions of the assignments' classes that a linker names, such as "Dog::die Dog::won ".
std::string undefinedIn(const std::string& log);

/// The compiler's first error and the lines that show it, or the linker's.
std::string firstErrorIn(const std::string& log);

/// For a solution that does not build. A false zero is the worst mark there is, so an error that
/// the student may never have seen is the teacher's to judge.
Halt haltFor(const std::string& log, const Solution& solution);

} // namespace grader
