// A student's feedback, Gradescope's results, and the class's table of marks.

#include "clerk/marks.hpp"

#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>

namespace clerk {
namespace {

std::string figure(double points) {
    std::ostringstream text;
    text << points;
    return text.str();
}

std::string markOf(const Sheet& sheet) {
    if (!sheet.hasMark()) {
        return "needs a look";
    }
    return figure(sheet.points()) + " of " + figure(sheet.outOf()) +
           (sheet.compiles ? "" : ", as it does not compile");
}

std::string indented(const std::string& text) {
    std::string lines;
    for (const std::string& line : linesOf(text)) {
        lines += "    " + line + '\n';
    }
    return lines;
}

std::string summaryOf(const Sheet& sheet) {
    std::string text = sheet.student + ": " + markOf(sheet) + ".\n";
    if (!sheet.hasMark()) {
        text += "There is no mark yet, since some of this could not be judged by a program. Your "
                "teacher will read it.\n";
    }
    text += sheet.headline.empty() ? "" : '\n' + sheet.headline + '\n';
    text += sheet.notes.empty() ? "" : "\nNotes, which cost no points:\n";
    for (const std::string& note : sheet.notes) {
        text += indented(note);
    }
    return text;
}

/// Rules that have the same reason stand together, so that it is given once.
std::string withReasons(const Sheet& sheet, State state) {
    std::vector<std::string> reasons;
    std::map<std::string, std::string> rulesOf;
    for (const Result& result : sheet.results) {
        if (result.state == state) {
            if (rulesOf.count(result.why) == 0) {
                reasons.push_back(result.why);
            }
            const std::string points = figure(result.entry.points);
            rulesOf[result.why] +=
                result.entry.rule + " (" + points + (points == "1" ? " point)\n" : " points)\n");
        }
    }
    std::string text;
    for (const std::string& why : reasons) {
        text += '\n' + rulesOf[why] + indented(why);
    }
    return text;
}

std::string feedbackOf(const Sheet& sheet) {
    const auto section = [&](const std::string& heading, const std::string& text) {
        return text.empty() || !sheet.headline.empty() ? "" : '\n' + heading + '\n' + text;
    };
    std::string right;
    for (const Result& result : sheet.results) {
        right += result.state == State::passed ? indented(result.entry.rule) : "";
    }
    const std::string squares =
        sheet.assignment == "forest"
            ? "\nA square is given as (row,column), counted from 0 in your array."
            : "";
    return printable(
        summaryOf(sheet) +
        section("To mend. Start at the top, since one fault can cause those below it." + squares,
                withReasons(sheet, State::failed)) +
        section("For your teacher to judge:", withReasons(sheet, State::needsLook)) +
        section("These are right:", right));
}

std::string inJson(const std::string& text) {
    return '"' +
           replaced(replaced(replaced(printable(text), "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") +
           '"';
}

/// What could not be judged has no score.
std::string resultsOf(const Sheet& sheet) {
    std::string tests;
    for (const Result& result : sheet.results) {
        const bool judged = result.state != State::needsLook;
        const std::string score = figure(result.state == State::passed ? result.entry.points : 0);
        tests += std::string(tests.empty() ? "" : ",") +
                 "\n    {\"name\": " + inJson(result.entry.rule) +
                 (judged ? ", \"score\": " + score : "") +
                 ", \"max_score\": " + figure(result.entry.points) + ", \"output\": " +
                 inJson((judged ? "" : "This needs a look. ") +
                        (sheet.headline.empty() ? result.why : sheet.headline)) +
                 '}';
    }
    return "{\n" + (sheet.hasMark() ? "  \"score\": " + figure(sheet.points()) + ",\n" : "") +
           "  \"output\": " + inJson(summaryOf(sheet)) + ",\n  \"tests\": [" + tests + "\n  ]\n}\n";
}

/// An apostrophe goes before a name that a spreadsheet would run as a formula, or change as a
/// number or a date. A plain whole number comes through as it is.
std::string asCell(const std::string& name) {
    const bool isFormula =
        contains("=+-@", name.substr(std::min(name.find_first_not_of(' '), name.size()), 1));
    const bool isNumeric = name.find_first_not_of("0123456789.,-/:eE% ") == std::string::npos &&
                           name.find_first_of("0123456789") != std::string::npos;
    const bool survives = name.find_first_not_of("0123456789") == std::string::npos &&
                          name[0] != '0' && name.size() <= 11;
    const std::string text = (isFormula || (isNumeric && !survives) ? "'" : "") + name;
    return text.find_first_of("\",;") == std::string::npos
               ? text
               : '"' + replaced(text, "\"", "\"\"") + '"';
}

} // namespace

void report(const fs::path& pointsTable) {
    const Sheet sheet = readSheet(pointsTable);
    writeText("feedback.txt", feedbackOf(sheet));
    writeText("results.json", resultsOf(sheet));
    const std::string status = !sheet.hasMark() ? "needs a look"
                               : sheet.compiles ? "marked"
                                                : "does not compile";
    writeText("row", sheet.assignment + ',' + asCell(sheet.student) + ',' +
                         (sheet.hasMark() ? figure(sheet.points()) : "") + ',' +
                         (sheet.results.empty() ? "" : figure(sheet.outOf())) + ',' + status +
                         '\n');
    // For ctest, which shows one rule at a time.
    for (std::size_t i = 0; i < sheet.results.size(); ++i) {
        const Result& result = sheet.results[i];
        const std::string lead = result.state == State::needsLook ? "This needs a look. " : "";
        writeText("shown/" + std::to_string(i) +
                      (result.state == State::passed ? ".passed" : ".failed"),
                  printable(lead + sheet.headline + result.why));
    }
    std::cout << sheet.student + ": " + markOf(sheet);
}

void publish(const fs::path& work, const fs::path& out) {
    // Without the byte order mark, Excel spoils accented names. It is not on a column that a script
    // needs.
    std::string table = "\xEF\xBB\xBF"
                        "assignment,student,points,out_of,status\n";
    for (int number = 1; number <= std::stoi(readText(work / "count")); ++number) {
        const fs::path desk = work / std::to_string(number);
        if (!fs::exists(desk / "row")) {
            throw std::runtime_error("the grading of " + readText(desk / "name") +
                                     " did not finish");
        }
        for (const char* file : {"feedback.txt", "results.json"}) {
            writeText(out / readText(desk / "name") / file, readText(desk / file));
        }
        table += readText(desk / "row");
    }
    writeText(out / "grades.csv", table);
}

} // namespace clerk
