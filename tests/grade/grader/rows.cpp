#include "grader/rows.hpp"

#include <array>
#include <sstream>

namespace grader {
namespace {

const std::string byTeacherEarlier = "teacher (earlier work)";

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

/// A number gets a decimal point, however the spreadsheet saved it.
std::string markIn(const Row& row, const std::string& column) {
    const std::string mark = trimmed(textIn(cellOf(row, column)));
    return numberIn(mark) ? replaced(mark, ",", ".") : trimmed(cellOf(row, column));
}

bool areSame(const std::string& mark, const std::string& other) {
    return mark == other || (numberIn(mark) && numberIn(mark) == numberIn(other));
}

/// What the status was before the teacher's mark settled it.
Status gradersStatusIn(const Row& row) {
    if (markIn(row, "grader_points").empty()) {
        return Status::needsLook;
    }
    return cellOf(row, "reason").empty() ? Status::marked : Status::doesNotCompile;
}

} // namespace

Row rowOf(const Sheet& sheet) {
    constexpr std::array lateness{"", "no", "yes"}; // in the order of Timing
    Row row{{"out_of", sheet.results.empty() ? "" : figure(sheet.outOf())},
            {"status", nameOf(sheet.status)},
            {"late", lateness.at(static_cast<std::size_t>(sheet.student.timing))},
            {"reason", asCell(reasonOf(sheet))},
            {"grader_points", sheet.hasMark() ? figure(sheet.points()) : ""},
            {"unjudged", sheet.headline.empty() ? figure(sheet.unjudged()) : ""},
            {"endings", sheet.endings},
            {"grader_key", sheet.student.key}};
    if (sheet.assignment) {
        row["assignment"] = nameOf(*sheet.assignment);
    }
    if (!sheet.student.id.empty()) {
        row["id"] = sheet.student.ownsId ? asCell(sheet.student.id) : "";
    }
    if (!sheet.work.empty()) {
        row["work_digest"] = sheet.work;
    }
    return row;
}

bool isRowOf(const Sheet& sheet, const Row& row) {
    return (sheet.work.empty() || sheet.work == plainCellOf(row, "work_digest")) &&
           areSame(rowOf(sheet).at("grader_points"), markIn(row, "grader_points"));
}

TeachersWord wordIn(const Row& row) {
    const std::string mark = markIn(row, "points");
    const std::string by = plainCellOf(row, "marked_by");
    const bool isTheirs =
        (!by.empty() && by != "grader") || !areSame(mark, markIn(row, "grader_points"));
    return {isTheirs ? mark : "",
            by == byTeacherEarlier && areSame(mark, markIn(row, "earlier_points")),
            trimmed(textIn(cellOf(row, "comment")))};
}

void update(Row& row, const Row& ours) {
    const TeachersWord word = wordIn(row);
    const std::string workBefore = plainCellOf(row, "work_digest");
    if (word.mark.empty() && contains(plainCellOf(row, "marked_by"), "teacher")) {
        row["status"] = nameOf(gradersStatusIn(row));
    }
    for (const auto& [column, cell] : ours) {
        row[column] = cell;
    }
    row["out_of"] = markIn(row, "out_of");
    row["unjudged"] = markIn(row, "unjudged");
    row["points"] = row["grader_points"] = markIn(row, "grader_points");
    row["marked_by"] = row["points"].empty() ? "" : "grader";
    row["earlier_points"] = "";
    if (!word.mark.empty()) {
        const bool hasChanged =
            !workBefore.empty() && workBefore != plainCellOf(row, "work_digest");
        const bool isForEarlierWork = hasChanged || word.isForEarlierWork;
        row["points"] = word.mark;
        row["status"] = nameOf(Status::marked);
        row["marked_by"] = isForEarlierWork ? byTeacherEarlier : "teacher";
        row["earlier_points"] = isForEarlierWork ? word.mark : "";
    }
}

} // namespace grader
