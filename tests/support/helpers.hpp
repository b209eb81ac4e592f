#pragma once

#include "core/PlainConsole.hpp"
#include "core/Session.hpp"
#include "core/text.hpp"

#include <cmath>
#include <sstream>
#include <utility>

namespace wilds::test {

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

inline std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) {
        result += text;
    }
    return result;
}

inline std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    while (!trimmed(text).empty()) {
        words.emplace_back(takeWord(text));
    }
    return words;
}

/// Whether `count` of `total` is within 4.5 standard deviations of the share `expected`.
inline bool isShare(double count, double total, double expected) {
    return std::abs(count - total * expected) <= 4.5 * std::sqrt(total * expected * (1 - expected));
}

/// A seeded session on string streams.
struct Desk {
    explicit Desk(const std::string& input = "", Seed seed = 1)
        : in(input), session(console, seed) {}

    void type(const std::string& input) {
        in.clear();
        in.str(input);
    }

    /// What was printed since the last call.
    std::string take() { return std::exchange(out, {}).str(); }

    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    PlainConsole console{{in, out, err}, Commands::unknown};
    Session session;
};

} // namespace wilds::test
