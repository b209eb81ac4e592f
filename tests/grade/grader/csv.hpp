#pragma once

// A table, as the grader writes it and as a spreadsheet saves it.

#include "grader/text.hpp"

#include <map>
#include <optional>

namespace grader {

/// Its cells, by the keys of their columns.
using Row = std::map<std::string, std::string>;

struct Column {
    std::string title;
    std::string key; ///< the title in lower case, or its number if that would not tell it apart
};

struct Table {
    std::vector<Column> columns;
    std::vector<Row> rows;

    bool has(const std::string& key) const;
    /// Adds those that it lacks, at the right.
    void addColumns(const std::vector<std::string>& keys);
};

/// Its cells may be parted by commas, semicolons or tabs, and it must have the columns `student`
/// and `points`. Throws std::runtime_error with the cause.
Table parseTable(const std::string& text);
std::string csvOf(const Table& table);

/// Empty if the row has no such cell.
std::string cellOf(const Row& row, const std::string& key);
/// In lower case, and without spaces around it.
std::string plainCellOf(const Row& row, const std::string& key);

/// An apostrophe goes before a text that a spreadsheet would run as a formula, or change as a
/// number or a date. A plain whole number comes through as it is.
std::string asCell(const std::string& text);
/// Without that apostrophe.
std::string textIn(const std::string& cell);
/// With a decimal point or a decimal comma.
std::optional<double> numberIn(const std::string& cell);

} // namespace grader
