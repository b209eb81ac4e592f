// The class's table of marks, and what the run says of it at the end.

#include "clerk/marks.hpp"

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>

namespace clerk {
namespace {

/// The rules that the valley's skeleton keeps before a student has touched it.
const std::set<std::string> skeletonRules{"decodeDirection turns u, d, l and r into directions",
                                          "A dinosaur cannot be made outside a valley",
                                          "A player cannot be made outside a valley",
                                          "A valley cannot be made with an impossible size",
                                          "A game cannot be made with dinosaurs that do not fit",
                                          "Memory is used soundly, and nothing is undefined",
                                          "The public functions are declared as they were given",
                                          "Nothing is added to the public interface",
                                          "No class has a public data member",
                                          "There is no global variable",
                                          "The word friend is not in the code"};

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

/// On one line. The last line of a rule's reason says why it could not be judged.
std::string reasonOf(const Sheet& sheet) {
    std::string reason = sheet.headline;
    for (const Result& result : sheet.results) {
        const std::string why = result.why.substr(result.why.rfind('\n') + 1);
        if (result.state == State::needsLook && !contains(reason, why)) {
            reason += (reason.empty() ? "" : " ") + why;
        }
    }
    std::istringstream words(reason);
    std::string line;
    for (std::string word; line.size() < 400 && words >> word;) {
        line += (line.empty() ? "" : " ") + word;
    }
    return printable(line);
}

/// Whatever went wrong on that desk, the student has a row, and the class has its table.
std::string rowForFailure(const fs::path& desk, const fs::path& out) {
    Sheet sheet;
    sheet.student = readStudent(desk);
    sheet.assignment = readText(desk / "assignment");
    sheet.headline = "The grader failed on this work. " + readText(desk / "failure");
    writeText(desk / "tally", nameOf(sheet.status) + '\n');
    try {
        writeFeedback(sheet,
                      out / pathOf(sheet.student.name)); // so that no older one is taken for it
    } catch (const std::exception&) {
        sheet.headline += " Its feedback could not be written.";
    }
    return rowOf(sheet);
}

void printFailures(const std::string& assignment, const std::vector<Entry>& entries,
                   std::map<std::string, int> failures) {
    std::multimap<int, std::string, std::greater<>> ranked;
    double skeleton = 0;
    double all = 0;
    for (const Entry& entry : entries) {
        if (failures[entry.rule] > 0) {
            ranked.emplace(failures[entry.rule], entry.rule);
        }
        skeleton += skeletonRules.count(entry.rule) > 0 ? entry.points : 0;
        all += entry.points;
    }
    std::cout << "\nIn the " << assignment
              << (ranked.empty() ? ", no student failed a rule.\n"
                                 : ", this many students failed each rule:\n");
    for (const auto& [count, rule] : ranked) {
        std::cout << std::setw(5) << count << "  " << rule << '\n';
    }
    std::cout << (assignment == "valley" ? "The untouched skeleton would earn " + figure(skeleton) +
                                               " of " + figure(all) + ".\n"
                                         : "The untouched skeleton would earn 0, since it has no "
                                           "Dog and does not compile.\n");
}

} // namespace

std::string rowOf(const Sheet& sheet) {
    return sheet.assignment + ',' + asCell(sheet.student.name) + ',' +
           (sheet.hasMark() ? figure(sheet.points()) : "") + ',' +
           (sheet.results.empty() ? "" : figure(sheet.outOf())) + ',' + nameOf(sheet.status) + ',' +
           asCell(sheet.student.id) + ',' + sheet.student.late + ',' + asCell(reasonOf(sheet)) +
           '\n';
}

void publish(const fs::path& pointsTable, const fs::path& out) {
    // Without the byte order mark, Excel spoils accented names. It is not on a column that a script
    // needs.
    std::string table = "\xEF\xBB\xBF"
                        "assignment,student,points,out_of,status,id,late,reason\n";
    std::map<std::string, int> statuses;
    std::map<std::string, std::map<std::string, int>> failures; // by assignment and rule
    const int count = std::stoi(readText("count"));
    for (int number = 1; number <= count; ++number) {
        const fs::path desk = std::to_string(number);
        table += fs::exists(desk / "row") ? readText(desk / "row") : rowForFailure(desk, out);
        const std::vector<std::string> tally = linesOf(readText(desk / "tally"));
        ++statuses[tally.at(0)];
        std::map<std::string, int>& failed = failures[readText(desk / "assignment")];
        std::for_each(tally.begin() + 1, tally.end(),
                      [&](const std::string& rule) { ++failed[rule]; });
    }
    writeText(out / "grades.new.csv", table);
    std::error_code error;
    fs::rename(out / "grades.new.csv", out / "grades.csv", error);
    if (error) {
        throw std::runtime_error(
            "grades.csv cannot be replaced, perhaps because it is open: " + error.message() +
            ". The new marks are in " + textOf(out / "grades.new.csv"));
    }

    failures.erase("");
    for (const auto& [assignment, failed] : failures) {
        printFailures(assignment, readPoints(pointsTable, assignment), failed);
    }
    std::cout << "\nOf " << count << (count == 1 ? " student:\n" : " students:\n");
    for (const auto& [status, students] : statuses) {
        std::cout << std::setw(5) << students << "  " << status << '\n';
    }
}

} // namespace clerk
