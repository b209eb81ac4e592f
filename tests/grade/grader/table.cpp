#include "grader/table.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <set>
#include <sstream>

namespace grader {
namespace {

/// An apostrophe goes before a text that a spreadsheet would run as a formula, or change as a
/// number or a date. A plain whole number comes through as it is.
std::string asCell(const std::string& name) {
    const bool isFormula =
        !name.empty() &&
        contains("=+-@", name.substr(std::min(name.find_first_not_of(' '), name.size()), 1));
    const bool isNumeric = name.find_first_not_of("0123456789.,-/:eE% ") == std::string::npos &&
                           name.find_first_of("0123456789") != std::string::npos;
    const bool survives = isNumber(name) && name[0] != '0' && name.size() <= 11;
    const std::string text = (isFormula || (isNumeric && !survives) ? "'" : "") + name;
    return text.find_first_of("\",;") == std::string::npos
               ? text
               : '"' + replaced(text, "\"", "\"\"") + '"';
}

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

std::string rowOf(const Sheet& sheet) {
    constexpr std::array lateness{"", "no", "yes"}; // in the order of Timing
    return (sheet.assignment ? nameOf(*sheet.assignment) : "") + ',' + asCell(sheet.student.name) +
           ',' + (sheet.hasMark() ? figure(sheet.points()) : "") + ',' +
           (sheet.results.empty() ? "" : figure(sheet.outOf())) + ',' + nameOf(sheet.status) + ',' +
           asCell(sheet.student.id) + ',' +
           lateness.at(static_cast<std::size_t>(sheet.student.timing)) + ',' +
           asCell(reasonOf(sheet)) + '\n';
}

std::string countedLine(std::size_t count, const std::string& what) {
    std::ostringstream line;
    line << std::setw(5) << count << "  " << what << '\n';
    return line.str();
}

/// The valley's rules say for themselves whether the skeleton keeps them, so that is known only
/// once a valley has been tried.
std::string skeletonLine(Assignment assignment, const std::vector<Entry>& entries,
                         const std::set<std::string>& given) {
    if (assignment == Assignment::forest) {
        return "The untouched skeleton would earn 0, since it has no Dog and does not compile.\n";
    }
    double skeleton = 0;
    double all = 0;
    for (const Entry& entry : entries) {
        skeleton += given.count(entry.rule) > 0 ? entry.points : 0;
        all += entry.points;
    }
    return given.empty() ? ""
                         : "The untouched skeleton would earn " + figure(skeleton) + " of " +
                               figure(all) + ".\n";
}

/// Empty if no student has done that assignment.
std::string overviewFor(Assignment assignment, const std::vector<Entry>& entries,
                        const std::vector<Summary>& students) {
    std::multiset<std::string> failures;
    std::set<std::string> given;
    bool isSet = false;
    for (const Summary& student : students) {
        if (student.assignment == assignment) {
            isSet = true;
            failures.insert(student.failedRules.begin(), student.failedRules.end());
            given.insert(student.givenRules.begin(), student.givenRules.end());
        }
    }
    std::multimap<std::size_t, std::string, std::greater<>> ranked;
    for (const Entry& entry : entries) {
        if (failures.count(entry.rule) > 0) {
            ranked.emplace(failures.count(entry.rule), entry.rule);
        }
    }
    std::string text = "\nIn the " + nameOf(assignment) +
                       (ranked.empty() ? ", no student failed a rule.\n"
                                       : ", this many students failed each rule:\n");
    for (const auto& [count, rule] : ranked) {
        text += countedLine(count, rule);
    }
    return isSet ? text + skeletonLine(assignment, entries, given) : "";
}

} // namespace

Summary summaryOf(const Sheet& sheet) {
    Summary summary{sheet.assignment, sheet.status, sheet.inBrief(), rowOf(sheet), {}, {}};
    for (const Result& result : sheet.results) {
        if (result.is(Verdict::State::failed) && sheet.headline.empty()) {
            summary.failedRules.push_back(result.verdict.rule);
        }
        if (result.verdict.kind == Verdict::Kind::given) {
            summary.givenRules.push_back(result.verdict.rule);
        }
    }
    return summary;
}

std::string tableOf(const std::vector<Summary>& students) {
    // Without the byte order mark, Excel spoils accented names. It is not on a column that a script
    // needs.
    std::string table = "\xEF\xBB\xBF"
                        "assignment,student,points,out_of,status,id,late,reason\n";
    for (const Summary& student : students) {
        table += student.row;
    }
    return table;
}

std::string overviewOf(const std::vector<Summary>& students, const Points& points) {
    std::string text;
    for (const auto& [assignment, entries] : points) {
        text += overviewFor(assignment, entries, students);
    }
    std::map<std::string, std::size_t> statuses;
    for (const Summary& student : students) {
        ++statuses[nameOf(student.status)];
    }
    text += "\nOf " + std::to_string(students.size()) +
            (students.size() == 1 ? " student:\n" : " students:\n");
    for (const auto& [status, count] : statuses) {
        text += countedLine(count, status);
    }
    return text;
}

} // namespace grader
