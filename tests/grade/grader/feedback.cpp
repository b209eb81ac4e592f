// A student's feedback, and the same as Gradescope's results.

#include "grader/Sheet.hpp"
#include "grader/csv.hpp"

#include <algorithm>
#include <map>

namespace grader {
namespace {

/// What is said of the mark that stands, beyond its figure.
std::string remarkOn(const Sheet& sheet, const TeachersWord& word) {
    const bool isPartial = sheet.status == Status::needsLook && sheet.headline.empty();
    const std::string points = figure(sheet.points()) + " of the " + figure(sheet.outOf());
    if (!word.mark.empty()) {
        const std::string when = word.isForEarlierWork ? " to work that you handed in earlier" : "";
        const std::string ours = isPartial || sheet.hasMark() ? points + " points" : "no mark";
        return "Your teacher gave this mark" + when + ". The grader gave " + ours +
               (isPartial ? ", and could not judge everything.\n" : ".\n");
    }
    const std::string notFinal = "The mark is not final, since some of this could not be judged by "
                                 "a program. Your teacher will read it.\n";
    const std::string soFar = isPartial ? "So far it has " + points + " points.\n" : "";
    return sheet.status == Status::needsLook ? notFinal + soFar : "";
}

std::string headOf(const Sheet& sheet, const TeachersWord& word) {
    const std::string outOf =
        numberIn(word.mark) && !sheet.results.empty() ? " of " + figure(sheet.outOf()) : "";
    std::string text = sheet.student.name + ": " +
                       (word.mark.empty() ? sheet.inBrief() : word.mark + outOf) + ".\n";
    text += sheet.endings.empty() ? "" : "The game " + sheet.endings + ".\n";
    text += word.comment.empty() ? "" : "Your teacher's comment: " + word.comment + '\n';
    text += remarkOn(sheet, word);
    text += sheet.headline.empty() ? "" : '\n' + sheet.headline + '\n';
    text += sheet.notes.empty() ? "" : "\nNotes, which cost no points:\n";
    for (const std::string& note : sheet.notes) {
        text += indented(note);
    }
    return text;
}

/// Rules that have the same reason stand together, so that it is given once.
std::string withReasons(const Sheet& sheet, Verdict::State state) {
    std::vector<std::string> reasons;
    std::map<std::string, std::string> rulesOf;
    for (const Result& result : sheet.results) {
        if (result.is(state)) {
            if (rulesOf.count(result.verdict.why) == 0) {
                reasons.push_back(result.verdict.why);
            }
            const std::string points = figure(result.points);
            rulesOf[result.verdict.why] +=
                result.verdict.rule + " (" + points + (points == "1" ? " point)\n" : " points)\n");
        }
    }
    std::string text;
    for (const std::string& why : reasons) {
        text += '\n' + rulesOf[why] + indented(why);
    }
    return text;
}

std::string inJson(const std::string& text) {
    return '"' +
           replaced(replaced(replaced(printable(text), "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") +
           '"';
}

} // namespace

std::string feedbackOf(const Sheet& sheet, const TeachersWord& word) {
    const auto section = [&](const std::string& heading, const std::string& text) {
        return text.empty() || !sheet.headline.empty() ? "" : '\n' + heading + '\n' + text;
    };
    const auto passed =
        std::count_if(sheet.results.begin(), sheet.results.end(),
                      [](const Result& one) { return one.is(Verdict::State::passed); });
    const std::string rest = "\nNo fault was found in " + std::to_string(passed) + " of the " +
                             std::to_string(sheet.results.size()) + " rules.\n";
    const std::string squares =
        sheet.assignment == Assignment::forest
            ? "\nA square is given as (row,column), counted from 0 in your array."
            : "";
    return printable(
        headOf(sheet, word) +
        section("To fix. Start at the top, since one fault can cause those below it." + squares,
                withReasons(sheet, Verdict::State::failed)) +
        section("The grader could not judge these:",
                withReasons(sheet, Verdict::State::needsLook)) +
        section("These keep their points, but could not be checked because of another fault:",
                withReasons(sheet, Verdict::State::excused)) +
        (sheet.headline.empty() ? rest : "") + (sheet.files.empty() ? "" : '\n' + sheet.files));
}

/// Gradescope needs a score, so one that needs a look has its points so far. It would take the text
/// for HTML unless it was told.
std::string resultsOf(const Sheet& sheet, const TeachersWord& word) {
    std::string tests;
    for (const Result& result : sheet.results) {
        const bool passed = result.verdict.keepsPoints();
        const std::string lead =
            result.is(Verdict::State::needsLook) ? "The grader could not judge this. " : "";
        const std::string excused =
            result.is(Verdict::State::excused) ? "Another fault hides this rule. " : "";
        tests +=
            std::string(tests.empty() ? "" : ",") +
            "\n    {\"name\": " + inJson(result.verdict.rule) +
            (lead.empty() ? ", \"score\": " + figure(passed ? result.points : 0) : "") +
            ", \"max_score\": " + figure(result.points) +
            ", \"status\": " + inJson(passed ? "passed" : "failed") + ", \"output\": " +
            inJson(lead + excused + (sheet.headline.empty() ? result.verdict.why : "See above.")) +
            '}';
    }
    return "{\n  \"score\": " + figure(numberIn(word.mark).value_or(sheet.points())) +
           ",\n  \"output_format\": \"text\",\n  \"test_output_format\": \"text\",\n  "
           "\"output\": " +
           inJson(headOf(sheet, word) + '\n' + sheet.files) + ",\n  \"tests\": [" + tests +
           "\n  ]\n}\n";
}

} // namespace grader
