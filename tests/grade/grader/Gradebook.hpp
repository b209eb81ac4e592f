#pragma once

// OUT/grades.csv, which both the grader and the teacher write in. The grader keeps a history of its
// own rows, and a cell that is not as it was written there is the teacher's.

#include "grader/rows.hpp"

namespace grader {

/// In OUT. It has the history of the table, and that of each student's feedback.
inline const fs::path historyFolder = ".history";

class Gradebook {
public:
    /// Throws std::runtime_error, before anything is written, if the table cannot be understood.
    explicit Gradebook(fs::path out);

    /// Those who have been graded before.
    std::vector<Student> students() const;

    /// Enters this run's rows, and writes the table. Returns what the teacher should be told.
    std::string enter(const std::vector<Sheet>& sheets);

    /// Whether the teacher has given that student a mark.
    bool isSettled(const Sheet& sheet);

private:
    void read();
    Row* rowFor(const Row& ours);
    Row lastWritten(const Row& row, const std::string& student) const;
    void write(const Table& history) const;

    fs::path m_out;
    Table m_table;
    Table m_history; ///< with the oldest row first
};

} // namespace grader
