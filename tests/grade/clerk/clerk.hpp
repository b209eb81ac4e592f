#pragma once

// The clerk does the grader's reading and writing, and the CMake scripts run the compiler and the
// trials. Each student has a numbered desk: a folder in which the clerk is run.

#include "trial/lines.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace clerk {

namespace fs = std::filesystem;
using grading::contains;
using grading::linesOf;

/// Where a desk keeps the student's files, once they are ready to compile.
inline const std::string sourceFolder = "submitted/";

/// Gives each file or folder in `submissions` a desk in `work`. `out` is no student.
void enrolClass(const fs::path& submissions, const fs::path& out, const fs::path& work);
void enrol(const fs::path& submission, const std::string& name, const fs::path& desk);

/// Finds the C++ files, and which assignment they are.
void stage();
/// Joins each file to its adapter, and judges the rules that are read rather than run.
void inspect();
/// Turns the verdicts into a mark and feedback.
void report(const fs::path& pointsTable);
/// Copies each desk's feedback to `out`, and lists the marks there.
void publish(const fs::path& work, const fs::path& out);

struct Entry {
    std::string rule;
    double points;
};

/// That assignment's part of the table. Throws std::runtime_error with the line that is wrong.
std::vector<Entry> readPoints(const fs::path& table, const std::string& assignment);

/// Ends the grading of this desk with no mark.
void setAside(const std::string& why);

/// As UTF-8 with plain line ends, from that or from UTF-16. Empty if there is no such file.
std::string readText(const fs::path& file);
void writeText(const fs::path& file, const std::string& text);

std::string replaced(std::string text, const std::string& part, const std::string& by);
std::string lowered(std::string text);
/// With ? for each byte that is not UTF-8, and for each control character but the line end.
std::string printable(const std::string& text);

} // namespace clerk
