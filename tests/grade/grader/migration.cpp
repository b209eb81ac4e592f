#include "grader/Gradebook.hpp"

namespace grader {
namespace {

std::string keyFromCells(const Row& row) {
    const std::string name = textIn(cellOf(row, "student"));
    return rowKeyOf(name, trimmed(textIn(cellOf(row, "id"))), name);
}

} // namespace

void migrate(Table& table, const Table& history) {
    std::map<std::string, Row*> byName;
    std::map<std::string, Row*> byId; // 1.4 let the teacher put a better name beside an id
    for (Row& row : table.rows) {
        // A row with no status is the teacher's own.
        if (!plainCellOf(row, "student").empty() && !plainCellOf(row, "status").empty()) {
            row["grader_key"] = keyFromCells(row);
            byName[plainCellOf(row, "student")] = &row;
            byId.emplace(plainCellOf(row, "id"), &row);
        }
    }
    byId.erase("");
    for (const Row& written : history.rows) {
        Row* named = byName[plainCellOf(written, "student")];
        if (Row* row = named != nullptr ? named : byId[plainCellOf(written, "id")]) {
            (*row)["grader_key"] = keyFromCells(written);
            (*row)["work_digest"] = cellOf(written, "work");
            (*row)["earlier_points"] = cellOf(written, "teachers_points");
        }
    }
}

} // namespace grader
