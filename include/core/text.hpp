#pragma once

#include "core/Grid.hpp"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wilds {

/// Texts, characters and whole numbers, one after the other. It stands in for std::format, which
/// GCC 12 lacks.
template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto add = [&]<typename Part>(const Part& part) {
        if constexpr (std::is_arithmetic_v<Part> && !std::is_same_v<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (add(parts), ...);
    return text;
}

/// Without spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

/// Without a leading UTF-8 byte order mark.
std::string_view withoutBom(std::string_view text);

/// With A to Z in lower case, whatever the locale.
std::string lowered(std::string_view text);

/// Removes the first word from `text` and returns it. Empty when no word is left.
std::string_view takeWord(std::string_view& text);

/// Removes the first line and its end from `text`, and returns the line.
std::string_view takeLine(std::string_view& text, char end = '\n');

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// With every `part` in it replaced.
std::string replaced(std::string_view text, std::string_view part, std::string_view by);

/// "a, b or c", where the conjunction is "or".
std::string listed(std::vector<std::string> parts, std::string_view conjunction);

/// Whether `word` is one of the words of `text`.
bool hasWord(std::string_view text, std::string_view word);

/// "1 turn", "2 turns".
std::string counted(long long count, std::string_view noun);

/// "+3", "0" or "-3".
std::string withSign(int number);

/// "75%" or "56.25%". Only 0 and 1 come out as "0%" and "100%".
std::string percent(double share);

/// Whether a share that is neither 0 nor 1 is within half a point of either.
bool isNearCertain(double share);

/// To the nearest point, such as "44%", but "under 1%" or "over 99%" for what is near certain.
std::string roughPercent(double share);

/// The way from one square to another, such as "2 up and 5 right".
std::string wayBetween(Position from, Position to);

/// The side of `from` on which `to` mostly lies, such as "above" or "on the left".
std::string sideOf(Position from, Position to);

/// With its first letter in upper case.
std::string capitalized(std::string_view text);

/// The number that all of `text` spells, if it fits.
template <typename Integer>
std::optional<Integer> parseNumber(std::string_view text, int base = 10) {
    Integer value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

} // namespace wilds
