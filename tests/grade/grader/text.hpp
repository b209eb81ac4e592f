#pragma once

// Texts, and the files that hold them.

#include "trial/lines.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace grader {

namespace fs = std::filesystem;
using grading::contains;
using grading::indented;
using grading::linesOf;

std::string readBytes(const fs::path& file);
/// As UTF-8 with plain line ends, from that or from UTF-16. Empty if there is no such file.
std::string readText(const fs::path& file);
void writeText(const fs::path& file, const std::string& text);
/// A run that is stopped leaves the old file or the new one, and never half of one.
void replaceText(const fs::path& file, const std::string& text);

/// Throws if this folder's disk is nearly full, since then no result can be believed.
void requireRoom();

// All text is UTF-8, which on Windows is not what a path takes a string to be.
fs::path pathOf(const std::string& text);
std::string textOf(const fs::path& path);

std::string replaced(const std::string& text, const std::string& part, const std::string& by);
std::string withoutSpaces(const std::string& line);
std::string trimmed(const std::string& text);
std::string lowered(std::string text);
bool containsAny(const std::string& text, const std::vector<std::string>& parts);
bool isNumber(const std::string& text);
/// Whether the word is one of those, which have spaces between them.
bool isOneOf(const std::string& word, const std::string& words);
bool isUtf8(const std::string& text);
/// With ? for each byte that is not UTF-8, and for each control character but the line end.
std::string printable(const std::string& text);
/// Likewise, but with no line end either.
std::string printableLine(const std::string& text);

/// A short word that changes with the text. It is stored, so it is the same on every system.
std::string digestOf(const std::string& text);

/// Such as "2" or "1.5".
std::string figure(double points);

template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace grader
