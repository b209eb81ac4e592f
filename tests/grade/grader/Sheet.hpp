#pragma once

#include "grader/Halt.hpp"
#include "grader/Verdict.hpp"
#include "grader/points.hpp"
#include "grader/roster.hpp"

namespace grader {

/// How a rule of the table stands.
struct Result {
    double points = 0;
    Verdict verdict;

    bool is(Verdict::State state) const { return verdict.state == state; }
};

/// All that is known of one student's work.
struct Sheet {
    Student student;
    std::optional<Assignment> assignment{};
    Status status = Status::needsLook;
    std::string headline{}; ///< why no rule could be tried, if none could
    std::vector<Result> results{};
    std::vector<std::string> notes{}; ///< which cost no points
    std::string files{};              ///< which were used, and which left out
    std::string endings{};            ///< whether the game can be won and lost, if it was played
    std::string work{};               ///< a digest of what was handed in, if that is known

    bool hasMark() const { return status == Status::marked || status == Status::doesNotCompile; }
    /// Of the rules in that state, or else of all.
    double pointsOf(std::optional<Verdict::State> state) const;
    double outOf() const { return pointsOf(std::nullopt); }
    double unjudged() const { return pointsOf(Verdict::State::excused); }
    double points() const { return pointsOf(Verdict::State::passed) + unjudged(); }
    /// Such as "57 of 59" or "needs a look".
    std::string inBrief() const;
};

/// What the teacher has typed into a student's row.
struct TeachersWord {
    std::string mark{}; ///< empty if the grader's stands
    bool isForEarlierWork = false;
    std::string comment{};
};

std::string nameOf(Status status);

std::string feedbackOf(const Sheet& sheet, const TeachersWord& word = {});
/// The same, in Gradescope's format.
std::string resultsOf(const Sheet& sheet, const TeachersWord& word = {});

} // namespace grader
