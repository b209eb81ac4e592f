#pragma once

// OUT/grades.csv, which both the grader and the teacher write in.

#include "grader/rows.hpp"

namespace grader {

class Gradebook {
public:
    /// Throws std::runtime_error if the table cannot be understood.
    explicit Gradebook(fs::path out);

    const Keys& keys() const { return m_keys; }
    const std::vector<Row>& rows() const { return m_table.rows; }
    /// Empty if there is none.
    Row rowFor(const Student& student) const;

    /// Throws std::runtime_error if the student's row is for the other assignment.
    void checkAssignment(const Sheet& sheet) const;

    /// Enters this run's sheets, and replaces the table. Returns what the teacher should be told.
    std::string enter(const std::vector<Sheet>& sheets);

private:
    bool replaceIfUnchanged();

    fs::path m_out;
    std::string m_bytes; ///< of the file, when it was read
    Table m_table;
    Keys m_keys;
    std::map<std::string, std::size_t> m_places; ///< of the rows, by the stems of their keys
    std::string m_news;
};

/// Gives keys to the rows of a table of release 1.3 or 1.4. `history` is the second table that 1.4
/// kept, with every row that it wrote, the newest last.
void migrate(Table& table, const Table& history);

/// How many failed each rule, what the skeletons would earn, and how many have each status.
std::string overviewOf(const std::vector<Sheet>& sheets, const Points& points,
                       const Gradebook& gradebook);

} // namespace grader
