#include "grader/Gradebook.hpp"

#include "grader/older.hpp"

#include <algorithm>
#include <set>

namespace grader {
namespace {

const std::vector<std::string> ourColumns{
    "assignment", "student", "points",    "out_of",        "status", "id",
    "late",       "reason",  "marked_by", "grader_points", "endings"};

const std::string byTeacher = "teacher";
const std::string byTeacherEarlier = "teacher (earlier work)";

bool agree(const Row& one, const Row& other, const std::string& key) {
    return gistOf(cellOf(one, key)) == gistOf(cellOf(other, key));
}

Table tableIn(const fs::path& file) {
    try {
        return fs::exists(file) ? parseTable(readText(file)) : Table();
    } catch (const std::exception& error) {
        throw std::runtime_error(textOf(file) + " cannot be understood, so it was left alone. " +
                                 error.what());
    }
}

/// Empty if the row has no mark of the teacher's.
std::string teachersMarkIn(const Row& row, const Row& before) {
    const std::string mark = trimmed(cellOf(row, "points"));
    const bool isTheirs =
        contains(gistOf(cellOf(row, "marked_by")), byTeacher) || !agree(row, before, "points");
    if (!isTheirs) {
        return "";
    }
    return numberIn(mark) ? gistOf(mark) : mark;
}

/// Brings the row from what the grader had written `before` to what it has `now`.
void update(Row& row, Row before, const Row& now) {
    const std::string mark = teachersMarkIn(row, before);
    const bool hasWorkChanged = !before["work"].empty() && !agree(before, now, "work");
    // That stays in the table until the teacher gives another mark.
    const bool wasOutdated = gistOf(row["marked_by"]) == byTeacherEarlier &&
                             gistOf(mark) == gistOf(before["teachers_points"]);
    if (!before["teachers_points"].empty() &&
        gistOf(cellOf(row, "status")) == nameOf(Status::marked)) {
        before["status"] = row["status"]; // it was the grader that settled it
    }
    for (const std::string& key : ourColumns) {
        const bool isOurs = row.count(key) == 0 || agree(row, before, key);
        const bool isForgotten = key == "id" && cellOf(now, key).empty(); // work sent by mail
        if ((isOurs && !isForgotten) || key == "points" || key == "marked_by") {
            row[key] = cellOf(now, key);
        }
    }
    if (!mark.empty()) {
        row["points"] = mark;
        row["marked_by"] = hasWorkChanged || wasOutdated ? byTeacherEarlier : byTeacher;
        if (agree(row, now, "status")) {
            row["status"] = nameOf(Status::marked);
        }
    }
}

} // namespace

Gradebook::Gradebook(fs::path out) : m_out(std::move(out)) {
    read();
    // An older release's results are the only record of its marks, and this run will replace them.
    const std::size_t known = m_history.rows.size();
    for (const Row& row : m_table.rows) {
        const std::optional<Row> older = rowOfOlderRelease(row, m_out);
        if (older && lastWritten(row, older->at("student")).empty()) {
            m_history.rows.push_back(*older);
        }
    }
    if (m_history.rows.size() > known) {
        replaceText(m_out / historyFolder / "grades.csv", csvOf(m_history));
    }
}

void Gradebook::read() {
    m_table = tableIn(m_out / "grades.csv");
    m_table.addColumns(ourColumns);
    m_history = tableIn(m_out / historyFolder / "grades.csv");
    m_history.addColumns(ourColumns);
    m_history.addColumns({"work", "teachers_points"});

    std::set<std::string> names;
    for (const Row& row : m_table.rows) {
        const std::string name = cellOf(row, "student");
        if (!gistOf(name).empty() && !names.insert(gistOf(name)).second) {
            throw std::runtime_error(textOf(m_out / "grades.csv") + " has two rows for " + name +
                                     ", so it was left alone. Delete or rename one.");
        }
    }
}

std::vector<Student> Gradebook::students() const {
    std::vector<Student> students;
    for (const Row& row : m_history.rows) {
        students.push_back({textIn(cellOf(row, "student")), textIn(cellOf(row, "id"))});
    }
    return students;
}

/// The teacher may have put a better name beside the id.
Row* Gradebook::rowFor(const Row& ours) {
    Row* renamed = nullptr;
    for (Row& row : m_table.rows) {
        if (agree(row, ours, "student")) {
            return &row;
        }
        if (!cellOf(ours, "id").empty() && agree(row, ours, "id") &&
            lastWritten(row, cellOf(row, "student")).empty()) {
            renamed = &row;
        }
    }
    return renamed;
}

/// A spreadsheet that was open during a run saves the rows from before it, and their marks tell
/// which those are. Empty if the student has no history.
Row Gradebook::lastWritten(const Row& row, const std::string& student) const {
    Row last;
    for (const Row& written : m_history.rows) {
        if (gistOf(cellOf(written, "student")) == gistOf(student) &&
            (last.empty() || row.count("grader_points") == 0 ||
             agree(written, row, "grader_points") || !agree(last, row, "grader_points"))) {
            last = written;
        }
    }
    return last;
}

std::string Gradebook::enter(const std::vector<Sheet>& sheets) {
    read(); // the teacher may have saved it meanwhile
    std::map<std::string, Row> newest;
    for (const Row& written : m_history.rows) {
        newest[gistOf(cellOf(written, "student"))] = written;
    }
    for (const Sheet& sheet : sheets) {
        newest[gistOf(rowOf(sheet).at("student"))] = rowOf(sheet);
        if (rowFor(rowOf(sheet)) == nullptr) {
            m_table.rows.push_back({{"student", rowOf(sheet).at("student")}});
        }
    }

    Table history = m_history;
    std::string news;
    for (auto& [student, now] : newest) {
        Row* row = rowFor(now);
        if (row == nullptr) {
            continue; // the teacher has deleted it
        }
        const Row before = lastWritten(*row, student);
        now["work"] = now["work"].empty() ? cellOf(before, "work") : now["work"];
        update(*row, before, now);
        now["teachers_points"] = contains(row->at("marked_by"), byTeacher) ? row->at("points") : "";
        if (now != lastWritten({}, student)) {
            history.rows.push_back(now);
        }
        if (row->at("marked_by") == byTeacherEarlier) {
            news += now["student"] + ": the work has changed since you gave it " +
                    row->at("points") + ". Your mark stands.\n";
        }
    }
    write(history);
    return printable(news);
}

bool Gradebook::isSettled(const Sheet& sheet) {
    const Row* row = rowFor(rowOf(sheet));
    return row != nullptr && contains(cellOf(*row, "marked_by"), byTeacher);
}

void Gradebook::write(const Table& history) const {
    try {
        replaceText(m_out / "grades.csv", csvOf(m_table));
    } catch (const fs::filesystem_error& error) {
        throw std::runtime_error(
            "grades.csv cannot be replaced, perhaps because it is open: " + error.code().message() +
            ". Close it and run this again, which will grade nobody twice.");
    }
    replaceText(m_out / historyFolder / "grades.csv", csvOf(history));
}

} // namespace grader
