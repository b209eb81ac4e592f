// What a run says of the class at its end.

#include "grader/Gradebook.hpp"

#include <iomanip>
#include <set>
#include <sstream>

namespace grader {
namespace {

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

std::string overviewFor(Assignment assignment, const std::vector<Entry>& entries,
                        const std::vector<Sheet>& sheets) {
    std::multiset<std::string> failures;
    std::set<std::string> given;
    for (const Sheet& sheet : sheets) {
        for (const Result& result : sheet.results) {
            if (result.is(Verdict::State::failed) && sheet.headline.empty()) {
                failures.insert(result.verdict.rule);
            }
            if (result.verdict.kind == Verdict::Kind::given) {
                given.insert(result.verdict.rule);
            }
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
    return text + skeletonLine(assignment, entries, given);
}

} // namespace

std::string overviewOf(const std::vector<Sheet>& sheets, const Points& points,
                       const Gradebook& gradebook) {
    std::string text;
    std::map<Assignment, std::vector<Sheet>> classes;
    std::map<std::string, std::size_t> statuses;
    for (const Sheet& sheet : sheets) {
        if (sheet.assignment) {
            classes[*sheet.assignment].push_back(sheet);
        }
        ++statuses[gradebook.rowFor(sheet.student).at("status")];
    }
    for (const auto& [assignment, own] : classes) {
        text += overviewFor(assignment, points.at(assignment), own);
    }
    text += "\nOf " + std::to_string(sheets.size()) + " students:\n";
    for (const auto& [status, count] : statuses) {
        text += countedLine(count, status);
    }
    return text;
}

} // namespace grader
