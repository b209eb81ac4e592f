#include "grader/rows.hpp"

#include <array>
#include <sstream>

namespace grader {
namespace {

/// On one line.
std::string reasonOf(const Sheet& sheet) {
    std::string reason = sheet.headline;
    for (const Result& result : sheet.results) {
        const std::string& doubt = result.verdict.doubt;
        if (result.is(Verdict::State::needsLook) && !contains(reason, doubt)) {
            reason += (reason.empty() ? "" : " ") + doubt;
        }
    }
    std::istringstream words(reason);
    std::string line;
    for (std::string word; line.size() < 400 && words >> word;) {
        line += (line.empty() ? "" : " ") + word;
    }
    return printable(line);
}

} // namespace

Row rowOf(const Sheet& sheet) {
    constexpr std::array lateness{"", "no", "yes"}; // in the order of Timing
    const std::string points = sheet.hasMark() ? figure(sheet.points()) : "";
    return {{"assignment", sheet.assignment ? nameOf(*sheet.assignment) : ""},
            {"student", asCell(sheet.student.name)},
            {"points", points},
            {"out_of", sheet.results.empty() ? "" : figure(sheet.outOf())},
            {"status", nameOf(sheet.status)},
            {"id", asCell(sheet.student.id)},
            {"late", lateness.at(static_cast<std::size_t>(sheet.student.timing))},
            {"reason", asCell(reasonOf(sheet))},
            {"marked_by", sheet.hasMark() ? "grader" : ""},
            {"grader_points", points},
            {"endings", sheet.endings},
            {"work", sheet.work}};
}

} // namespace grader
