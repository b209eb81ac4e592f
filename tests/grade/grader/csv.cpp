#include "grader/csv.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

namespace grader {
namespace {

using Cells = std::vector<std::string>;

std::runtime_error faultIn(std::size_t row, const std::string& fault) {
    return std::runtime_error("Row " + std::to_string(row + 1) + ' ' + fault);
}

std::vector<Cells> cellsIn(const std::string& text, char separator) {
    std::vector<Cells> rows{{""}};
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string& cell = rows.back().back();
        if (isQuoted && text.compare(at, 2, "\"\"") == 0) {
            cell += text[++at];
        } else if (text[at] == '"' && (isQuoted || trimmed(cell).empty())) {
            cell = isQuoted ? cell : "";
            isQuoted = !isQuoted;
        } else if (!isQuoted && text[at] == separator) {
            rows.back().emplace_back();
        } else if (!isQuoted && text[at] == '\n') {
            rows.push_back({""});
        } else {
            cell += text[at];
        }
    }
    if (isQuoted) {
        throw faultIn(rows.size() - 1, "has a quotation mark that is never closed.");
    }
    return rows;
}

bool isBlank(const Cells& cells) {
    return std::all_of(cells.begin(), cells.end(),
                       [](const std::string& cell) { return trimmed(cell).empty(); });
}

/// It is the one that stands beside the name of a column that every table has.
char separatorOf(const std::string& text) {
    const std::string header = lowered(linesOf(trimmed(text)).at(0));
    const std::string bare = replaced(replaced(header, "\"", ""), " ", "");
    for (const char separator : {';', '\t'}) {
        const std::string title = separator + std::string("student") + separator;
        if (contains(separator + bare + separator, title)) {
            return separator;
        }
    }
    return ',';
}

std::vector<Column> columnsOf(const Cells& titles) {
    std::vector<Column> columns;
    std::map<std::string, int> counts;
    for (const std::string& title : titles) {
        const std::string key = replaced(lowered(trimmed(title)), " ", "_");
        columns.push_back({title, ++counts[key] == 1 ? key : '#' + std::to_string(columns.size())});
    }
    for (const std::string key : {"student", "points"}) {
        if (counts[key] != 1) {
            throw std::runtime_error("Its first row must name one column " + key +
                                     ", but it names " + std::to_string(counts[key]) + '.');
        }
    }
    return columns;
}

std::string lineOf(const Cells& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const bool isPlain = cell.find_first_of("\",;\t\n") == std::string::npos;
        line += (isPlain ? cell : '"' + replaced(cell, "\"", "\"\"") + '"') + ',';
    }
    line.back() = '\n';
    return line;
}

} // namespace

bool Table::has(const std::string& key) const {
    return std::any_of(columns.begin(), columns.end(),
                       [&](const Column& column) { return column.key == key; });
}

void Table::addColumns(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        if (!has(key)) {
            columns.push_back({key, key});
        }
    }
}

Table parseTable(const std::string& text) {
    if (!isUtf8(text)) {
        throw std::runtime_error("It is not UTF-8. Save it as \"CSV UTF-8\".");
    }
    if (trimmed(text).empty()) {
        throw std::runtime_error("It is empty. Put your last copy back, or delete it.");
    }
    Table table;
    const std::vector<Cells> rows = cellsIn(text, separatorOf(text));
    for (std::size_t number = 0; number < rows.size(); ++number) {
        const Cells& cells = rows[number];
        if (isBlank(cells)) {
            continue;
        }
        if (table.columns.empty()) {
            table.columns = columnsOf(cells);
        } else if (cells.size() > table.columns.size()) {
            throw faultIn(number, "has more cells than there are columns. A cell with a comma in "
                                  "it needs quotation marks, and a new column needs a name.");
        } else {
            Row& row = table.rows.emplace_back();
            for (std::size_t column = 0; column < cells.size(); ++column) {
                row[table.columns[column].key] = cells[column];
            }
        }
    }
    return table;
}

std::string csvOf(const Table& table) {
    Cells titles;
    for (const Column& column : table.columns) {
        titles.push_back(column.title);
    }
    // Without the byte order mark, Excel spoils accented names.
    std::string text = "\xEF\xBB\xBF" + lineOf(titles);
    for (const Row& row : table.rows) {
        Cells cells;
        for (const Column& column : table.columns) {
            cells.push_back(cellOf(row, column.key));
        }
        text += lineOf(cells);
    }
    return text;
}

std::string cellOf(const Row& row, const std::string& key) {
    return row.count(key) > 0 ? row.at(key) : "";
}

std::string plainCellOf(const Row& row, const std::string& key) {
    return lowered(trimmed(cellOf(row, key)));
}

std::string asCell(const std::string& text) {
    const bool isFormula = trimmed(text).find_first_of("=+-@") == 0;
    const bool isNumeric = text.find_first_not_of("0123456789.,-/:eE% ") == std::string::npos &&
                           text.find_first_of("0123456789") != std::string::npos;
    const bool survives = isNumber(text) && text[0] != '0' && text.size() <= 11;
    return (isFormula || (isNumeric && !survives) ? "'" : "") + text;
}

std::string textIn(const std::string& cell) {
    const bool isGuarded = cell[0] == '\'' && asCell(cell.substr(1)) == cell;
    return cell.substr(isGuarded ? 1 : 0);
}

std::optional<double> numberIn(const std::string& cell) {
    std::istringstream text(replaced(trimmed(cell), ",", "."));
    double number = 0;
    return text >> number && text.eof() && std::isfinite(number) ? std::optional(number)
                                                                 : std::nullopt;
}

} // namespace grader
