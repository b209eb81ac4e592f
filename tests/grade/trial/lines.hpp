#pragma once

// What the trials and the grader both do with text.

#include <sstream>
#include <string>
#include <vector>

namespace grading {

/// The exit status of a trial after which no other is worth running.
inline constexpr int givenUp = 99;

inline bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

inline std::vector<std::string> linesOf(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

inline std::string indented(const std::string& text) {
    std::string lines;
    for (const std::string& line : linesOf(text)) {
        lines += "    " + line + '\n';
    }
    return lines;
}

} // namespace grading
