// A student's feedback, and the same as Gradescope's results.

#include "clerk/marks.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <sstream>

namespace clerk {
namespace {

std::string markOf(const Sheet& sheet) {
    if (!sheet.hasMark()) {
        return nameOf(sheet.status);
    }
    return figure(sheet.points()) + " of " + figure(sheet.outOf()) +
           (sheet.status == Status::doesNotCompile ? ", as it does not compile" : "");
}

std::string indented(const std::string& text) {
    std::string lines;
    for (const std::string& line : linesOf(text)) {
        lines += "    " + line + '\n';
    }
    return lines;
}

std::string summaryOf(const Sheet& sheet) {
    std::string text = sheet.student.name + ": " + markOf(sheet) + ".\n";
    if (sheet.status == Status::needsLook) {
        text += "The mark is not final, since some of this could not be judged by a program. Your "
                "teacher will read it.\n";
    }
    if (sheet.status == Status::needsLook && sheet.headline.empty()) {
        text += "So far it has " + figure(sheet.points()) + " of the " + figure(sheet.outOf()) +
                " points.\n";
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
        section("These are right:", right) + (sheet.files.empty() ? "" : '\n' + sheet.files));
}

std::string inJson(const std::string& text) {
    return '"' +
           replaced(replaced(replaced(printable(text), "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") +
           '"';
}

/// Gradescope needs a score, so one that needs a look has its points so far. It would take the text
/// for HTML unless it was told.
std::string resultsOf(const Sheet& sheet) {
    std::string tests;
    for (const Result& result : sheet.results) {
        const bool passed = result.state == State::passed;
        const std::string lead =
            result.state == State::needsLook ? "This has not been judged yet. " : "";
        tests += std::string(tests.empty() ? "" : ",") +
                 "\n    {\"name\": " + inJson(result.entry.rule) +
                 (lead.empty() ? ", \"score\": " + figure(passed ? result.entry.points : 0) : "") +
                 ", \"max_score\": " + figure(result.entry.points) +
                 ", \"status\": " + inJson(passed ? "passed" : "failed") + ", \"output\": " +
                 inJson(lead + (sheet.headline.empty() ? result.why : "See above.")) + '}';
    }
    return "{\n  \"score\": " + figure(sheet.points()) +
           ",\n  \"output_format\": \"text\",\n  \"test_output_format\": \"text\",\n  "
           "\"output\": " +
           inJson(summaryOf(sheet) + '\n' + sheet.files) + ",\n  \"tests\": [" + tests +
           "\n  ]\n}\n";
}

/// A run that is stopped leaves the old file or the new one, and never half of one.
void replaceText(const fs::path& file, const std::string& text) {
    const fs::path draft = fs::path(file) += ".new";
    writeText(draft, text);
    fs::rename(draft, file);
}

} // namespace

std::string figure(double points) {
    std::ostringstream text;
    text << points;
    return text.str();
}

std::string nameOf(Status status) {
    constexpr std::array names{"marked", "does not compile", "needs a look", "nothing handed in"};
    return names.at(static_cast<std::size_t>(status));
}

void writeFeedback(const Sheet& sheet, const fs::path& folder) {
    replaceText(folder / "feedback.txt", feedbackOf(sheet));
    replaceText(folder / "results.json", resultsOf(sheet));
}

void report(const fs::path& pointsTable, const fs::path& out) {
    const Sheet sheet = readSheet(pointsTable);
    writeFeedback(sheet, out.empty() ? "." : out / pathOf(sheet.student.name));
    std::string failed;
    for (std::size_t i = 0; i < sheet.results.size(); ++i) {
        const Result& result = sheet.results[i];
        failed +=
            result.state == State::failed && sheet.headline.empty() ? result.entry.rule + '\n' : "";
        // For ctest, which shows one rule at a time.
        const std::string lead = result.state == State::needsLook ? "This needs a look. " : "";
        writeText("shown/" + std::to_string(i) +
                      (result.state == State::passed ? ".passed" : ".failed"),
                  printable(lead + sheet.headline + result.why));
    }
    writeText("tally", nameOf(sheet.status) + '\n' + failed);
    replaceText("row", rowOf(sheet));
    std::cout << sheet.student.name + ": " + markOf(sheet);
}

} // namespace clerk
