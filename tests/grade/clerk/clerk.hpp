#pragma once

// The clerk does the grader's reading and writing, and the CMake scripts run the compiler and the
// trials. Each student has a numbered desk: a folder in which the clerk is run. docs/grading.md has
// a table of the files by which they talk.

#include "trial/lines.hpp"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace clerk {

namespace fs = std::filesystem;
using grading::contains;
using grading::linesOf;

/// Where a desk keeps the student's files, once they are ready to compile.
inline const std::string sourceFolder = "submitted/";

/// Gives each student in `submissions` a desk. `out` is no student.
void enrolClass(const fs::path& submissions, const fs::path& out);
/// Makes this folder the desk of one student.
void enrol(const fs::path& submission);

/// Finds the C++ files that make up the solution, and which assignment it is.
void stage();
/// Joins each file to its adapter, and judges the rules that are read rather than run.
void inspect();
/// Turns the verdicts into a mark and feedback, and copies that to `out` if there is one.
void report(const fs::path& pointsTable, const fs::path& out);
/// Lists the marks of all the desks in `out`, and sums them up.
void publish(const fs::path& pointsTable, const fs::path& out);

struct Entry {
    std::string rule;
    double points;
};

/// That assignment's part of the table. Throws std::runtime_error with the line that is wrong.
std::vector<Entry> readPoints(const fs::path& table, const std::string& assignment);

/// Thrown to end the grading of a desk with no mark.
struct NeedsLook : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// As UTF-8 with plain line ends, from that or from UTF-16. Empty if there is no such file.
std::string readText(const fs::path& file);
void writeText(const fs::path& file, const std::string& text);

// All text is UTF-8, which on Windows is not what a path takes a string to be.
fs::path pathOf(const std::string& text);
std::string textOf(const fs::path& path);

std::string replaced(const std::string& text, const std::string& part, const std::string& by);
std::string withoutSpaces(const std::string& line);
std::string lowered(std::string text);
bool isNumber(const std::string& text);
/// Whether the word is one of those, which have spaces between them.
bool isOneOf(const std::string& word, const std::string& words);
/// With ? for each byte that is not UTF-8, and for each control character but the line end.
std::string printable(const std::string& text);
/// Likewise, but with no line end either.
std::string printableLine(const std::string& text);

} // namespace clerk
