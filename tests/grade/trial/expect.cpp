#include "trial/trial.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace grading {
namespace {

double marginOf(int total, double share) {
    return 5.5 * std::sqrt(total * share * (1 - share));
}

std::string characterAt(const std::string& line, std::size_t column) {
    return column < line.size() ? nameOf(line[column]) : "the end of the line";
}

std::size_t sharedLength(const std::string& a, const std::string& b) {
    const auto ends = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    return static_cast<std::size_t>(ends.first - a.begin());
}

} // namespace

int between(int low, int high) {
    static std::minstd_rand numbers;
    return low + static_cast<int>(numbers() / 7 % static_cast<unsigned>(high - low + 1));
}

std::string nameOf(char character) {
    switch (character) {
    case ' ':
        return "a space";
    case '\t':
        return "a tab";
    case '\n':
        return "the end of the line";
    case '\0':
        return "a NUL character (code 0)";
    default:
        return character > ' ' && character <= '~'
                   ? std::string{'\'', character, '\''}
                   : "the character with code " +
                         std::to_string(static_cast<unsigned char>(character));
    }
}

std::string visible(const std::string& text) {
    std::string shown;
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (character == '\t') {
            shown += "\\t";
        } else if (code < ' ' && character != '\n') {
            shown += '\\' + std::to_string(code);
        } else {
            shown += character;
        }
    }
    return shown;
}

bool isShare(int count, int total, double share) {
    return std::abs(count - total * share) <= marginOf(total, share);
}

void expectShare(const std::string& what, int count, int total, double share) {
    if (!isShare(count, total, share)) {
        fail(what + "\n  expected: " + std::to_string(std::lround(total * share)) + " of " +
             std::to_string(total) + ", give or take " +
             std::to_string(std::lround(marginOf(total, share))) +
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
    if (actual.empty()) {
        fail(what + "\n  expected: " + expected + "\n  but got:  " +
             (nearest + lineStart < text.size() ? "an empty line" : "no such line"));
    }
    fail(what + "\n  expected: " + expected + "\n  but got:  " + actual + "\n            " +
         std::string(column, ' ') + "^ In column " + std::to_string(column + 1) + " there is " +
         characterAt(actual, column) + ", where " + characterAt(expected, column) + " should be.");
}

} // namespace grading
