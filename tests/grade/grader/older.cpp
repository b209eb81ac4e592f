#include "grader/older.hpp"

#include "grader/Sheet.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <sstream>

namespace grader {
namespace {

/// With their texts as the feedback has them.
std::string resultsIn(const fs::path& folder) {
    const std::string json = replaced(readText(folder / "results.json"), "\\\\", "\1");
    return replaced(replaced(replaced(json, "\\n", "\n"), "\\\"", "\""), "\1", "\\");
}

/// Of the numbers that follow that key.
double sumOf(const std::string& key, const std::string& results) {
    double sum = 0;
    for (auto at = results.find(key); at != std::string::npos; at = results.find(key, at + 1)) {
        sum += std::atof(results.c_str() + at + key.size());
    }
    return sum;
}

Status statusIn(const std::string& results) {
    for (const Status status : {Status::needsLook, Status::nothingHandedIn}) {
        if (contains(results, ": " + nameOf(status) + ".\n")) {
            return status;
        }
    }
    return contains(results, "It does not compile") || contains(results, "as it does not compile")
               ? Status::doesNotCompile
               : Status::marked;
}

bool hasEveryWord(const std::string& results, const std::string& text) {
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        if (!contains(results, word)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Row> rowOfOlderRelease(const Row& row, const fs::path& out) {
    const std::string name = textIn(cellOf(row, "student"));
    const std::string results = resultsIn(out / pathOf(name).filename());
    if (name.empty() || results.empty()) {
        return std::nullopt;
    }
    const Status status = statusIn(results);
    const bool hasMark = status == Status::marked || status == Status::doesNotCompile;
    const std::string points = hasMark ? figure(sumOf(", \"score\": ", results)) : "";
    const double outOf = sumOf("\"max_score\": ", results);
    const std::string reason = cellOf(row, "reason");
    return Row{{"assignment", cellOf(row, "assignment")},
               {"student", asCell(name)},
               {"points", points},
               {"out_of", outOf > 0 ? figure(outOf) : ""},
               {"status", nameOf(status)},
               {"reason", status != Status::marked && hasEveryWord(results, reason) ? reason : ""},
               {"marked_by", hasMark ? "grader" : ""},
               {"grader_points", points}};
}

bool isOlderFeedbackUntouched(const fs::path& folder) {
    const std::string results = resultsIn(folder);
    const std::string known =
        results + "\nTo mend. Start at the top, since one fault can cause those below it.\n"
                  "A square is given as (row,column), counted from 0 in your array.\n"
                  "For your teacher to judge:\nThese are right:\n";
    const auto isKnown = [&](const std::string& line) {
        const bool isRule =
            line[0] != ' ' && containsAny(line, {" point)", " points)"}) && line.back() == ')';
        const std::string text = trimmed(isRule ? line.substr(0, line.rfind(" (")) : line);
        return containsAny(known, {text + '\n', text + '"'});
    };
    const std::vector<std::string> lines = linesOf(readText(folder / "feedback.txt"));
    // Only the time shows that a line was taken out.
    return !results.empty() && std::all_of(lines.begin(), lines.end(), isKnown) &&
           fs::last_write_time(folder / "feedback.txt") <
               fs::last_write_time(folder / "results.json") + std::chrono::seconds(2);
}

} // namespace grader
