#pragma once

// A solution as the compiler sees it, once the preprocessor has run.

#include "grader/Assignment.hpp"
#include "grader/syntax.hpp"

#include <map>
#include <optional>
#include <set>

namespace grader {

struct Unit {
    Unit(std::string path, std::string text);

    std::optional<Declaration> definitionOf(const std::string& name) const;
    bool hasMain() const;

    std::string file;
    std::string preprocessed;
    Tokens tokens;
    std::vector<Declaration> declarations;
};

using Units = std::vector<Unit>;

/// Each class that the assignment gives, with its public functions apart from its constructor.
const std::map<std::string, std::set<std::string>>& classesOf(Assignment assignment);

// These two throw NeedsLook if there is no such class.

/// The unit that has the class's functions, or else any that sees it.
const Unit& homeOf(const std::string& name, const Units& units);
Declaration definitionOf(const std::string& name, const Units& units);

} // namespace grader
