#pragma once

#include "grader/sources.hpp"
#include "grader/syntax.hpp"

namespace grader {

/// The texts of a solution's files, by their names in the source folder.
using Files = std::map<std::string, std::string>;

/// Ready for the compiler.
struct Solution {
    Assignment assignment;
    Files files{};
    std::vector<std::string> units{}; ///< the paths of those that are compiled
    bool linksAlone = true;           ///< or else the grader must give it a main
    bool mayLackUnits = false;        ///< it is in several files, or a .cpp file was left out
};

Solution solutionOf(const Work& work, const Choice& choice, Assignment assignment);

} // namespace grader
