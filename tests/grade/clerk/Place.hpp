#pragma once

#include <optional>
#include <set>
#include <string>
#include <tuple>

namespace clerk {

/// In one of the student's files.
struct Place {
    std::string file;
    int line;

    bool operator<(const Place& other) const {
        return std::tie(file, line) < std::tie(other.file, other.line);
    }
};

/// The student's file and line that this line of a report names. Apple's sanitizer gives no folder.
std::optional<Place> placeIn(const std::string& text);

/// Where the compiler has warned that a function may end without returning a value.
std::set<Place> missingReturns();

} // namespace clerk
