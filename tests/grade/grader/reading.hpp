#pragma once

// The rules that are judged by reading. One fails only on what is certain, and anything doubtful
// becomes a note for the teacher.

#include "grader/Solution.hpp"
#include "grader/Unit.hpp"
#include "grader/Verdict.hpp"

namespace grader {

struct Reading {
    std::vector<Verdict> verdicts;
    std::set<std::string> notes;
};

Reading readingOf(const Solution& solution, const Units& units);

} // namespace grader
