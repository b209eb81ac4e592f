#include "grader/Gradebook.hpp"

namespace grader {
namespace {

Table tableIn(const fs::path& file) {
    try {
        return fs::exists(file) ? parseTable(readText(file)) : Table();
    } catch (const std::exception& error) {
        throw std::runtime_error(textOf(file) + " cannot be understood, so it was left alone. " +
                                 error.what());
    }
}

std::string newsOf(const std::string& name, const TeachersWord& word) {
    const std::string changed = name + ": the work has changed since you gave it " + word.mark;
    const std::string noNumber = name + ": " + word.mark + " is not a number, so results.json has";
    return (word.isForEarlierWork ? changed + ". Your mark stands.\n" : "") +
           (word.mark.empty() || numberIn(word.mark) ? "" : noNumber + " the grader's score.\n");
}

} // namespace

Gradebook::Gradebook(fs::path out)
    : m_out(std::move(out)), m_bytes(readBytes(m_out / "grades.csv")),
      m_table(tableIn(m_out / "grades.csv")) {
    if (!m_table.rows.empty() && !m_table.has("grader_points")) {
        m_news += "The table had no column grader_points, so every mark in it counts as yours. "
                  "Empty a cell of points to get the grader's mark.\n";
    }
    if (!m_table.has("grader_key")) {
        m_news += m_table.has("comment") ? "Your column comment now goes into the feedback.\n" : "";
        migrate(m_table, tableIn(m_out / ".history" / "grades.csv"));
    }
    m_table.addColumns({"assignment", "student", "points", "out_of", "status", "id", "late",
                        "reason", "marked_by", "grader_points", "endings", "unjudged", "comment",
                        "earlier_points", "grader_key", "work_digest"});
    for (std::size_t place = 0; place < rows().size(); ++place) {
        const std::string key = plainCellOf(rows()[place], "grader_key");
        const std::string name = textIn(cellOf(rows()[place], "student"));
        if (!key.empty()) {
            if (!m_keys.emplace(stemOf(key), key).second) {
                throw std::runtime_error("grades.csv has two rows for " + name +
                                         ", so it was left alone. Delete one. A row of your own "
                                         "must have no grader_key.");
            }
            m_places[stemOf(key)] = place;
        } else if (!name.empty()) {
            // The teacher may have made a row for a student who had handed in nothing yet.
            m_places.emplace(stemOf(rowKeyOf(name, "", "")), place);
        }
    }
}

Row Gradebook::rowFor(const Student& student) const {
    const auto found = m_places.find(stemOf(student.key));
    return found != m_places.end() ? rows()[found->second] : Row();
}

void Gradebook::checkAssignment(const Sheet& sheet) const {
    const std::string before = plainCellOf(rowFor(sheet.student), "assignment");
    const std::string now = sheet.assignment ? nameOf(*sheet.assignment) : before;
    if (isOneOf(before, "valley forest") && now != before) {
        throw std::runtime_error(
            sheet.student.name + " has a row for the " + before + ", but this work is the " + now +
            ". No row or feedback was changed. Use another OUT for each assignment. If the student "
            "handed in the wrong one, delete that work or its row.");
    }
}

std::string Gradebook::enter(const std::vector<Sheet>& sheets) {
    for (const Sheet& sheet : sheets) {
        checkAssignment(sheet);
        const std::string stem = stemOf(sheet.student.key);
        if (m_places.emplace(stem, rows().size()).second) {
            m_table.rows.push_back({{"student", asCell(sheet.student.name)}});
        }
        update(m_table.rows[m_places[stem]], rowOf(sheet));
    }
    for (Row& row : m_table.rows) {
        if (!plainCellOf(row, "grader_key").empty()) {
            update(row, {}); // the teacher may have marked a student who is not in this run
            m_news += newsOf(row["student"], wordIn(row));
        }
    }
    if (!replaceIfUnchanged()) {
        *this = Gradebook(m_out); // the teacher has saved it meanwhile
        return enter(sheets);
    }
    return printable(m_news);
}

bool Gradebook::replaceIfUnchanged() {
    const fs::path file = m_out / "grades.csv";
    const std::string text = csvOf(m_table);
    if (text == m_bytes) {
        return readBytes(file) == m_bytes;
    }
    if (!m_bytes.empty()) {
        std::string copy = "grades-1.csv";
        for (int number = 2; fs::exists(m_out / copy); ++number) {
            copy = "grades-" + std::to_string(number) + ".csv";
        }
        replaceText(m_out / copy, m_bytes);
        m_news += "The table as it was before this run is in " + copy + ".\n";
    }
    writeText(m_out / "grades.csv.new", text);
    if (readBytes(file) != m_bytes) {
        return false;
    }
    std::error_code error;
    fs::rename(m_out / "grades.csv.new", file, error);
    if (error) {
        throw std::runtime_error(
            "grades.csv cannot be replaced, perhaps because it is open: " + error.message() +
            ". Close it and run this again, which will grade nobody twice.");
    }
    return true;
}

} // namespace grader
