#include "trial/trial.hpp"

#include <algorithm>
#include <cmath>

namespace grading {
namespace {

std::string characterAt(const std::string& line, std::size_t column) {
    if (column >= line.size()) {
        return "the end of the line";
    }
    return line[column] == ' ' ? "a space" : std::string{'\'', line[column], '\''};
}

std::size_t sharedLength(const std::string& a, const std::string& b) {
    const auto ends = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    return static_cast<std::size_t>(ends.first - a.begin());
}

} // namespace

std::string square(int row, int col) {
    return '(' + std::to_string(row) + ',' + std::to_string(col) + ')';
}

void expectShare(const std::string& what, int count, int total, double share) {
    const double expected = total * share;
    const double margin = 5.5 * std::sqrt(expected * (1 - share));
    if (std::abs(count - expected) > margin) {
        fail(what + "\n  expected: " + std::to_string(std::lround(expected)) + " of " +
             std::to_string(total) + ", give or take " + std::to_string(std::lround(margin)) +
             "\n  but got:  " + std::to_string(count));
    }
}

void expectLines(const std::string& what, const std::string& text, const std::string& part) {
    if (contains(text, part)) {
        return;
    }
    // The difference is where the nearest thing to `part` stops being like it.
    const auto likeness = [&](std::size_t start) {
        return sharedLength(part, text.substr(start, part.size()));
    };
    std::size_t nearest = std::min(text.find_first_not_of('\n'), text.size());
    for (std::size_t start = nearest; start < text.size(); ++start) {
        nearest = start > 0 && text[start - 1] == '\n' && likeness(start) > likeness(nearest)
                      ? start
                      : nearest;
    }
    const std::string same = part.substr(0, likeness(nearest));
    const std::size_t lineStart = same.rfind('\n') + 1;
    const std::size_t column = same.size() - lineStart;
    const std::string expected = linesOf(part.substr(lineStart)).at(0);
    const std::string actual = linesOf(text.substr(nearest + lineStart, 100) + '\n').at(0);
    fail(what + "\n  expected: " + expected + "\n  but got:  " + actual + "\n            " +
         std::string(column, ' ') + "^ In column " + std::to_string(column + 1) + " there is " +
         characterAt(actual, column) + ", where " + characterAt(expected, column) + " should be.");
}

} // namespace grading
