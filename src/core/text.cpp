#include "core/text.hpp"

#include <algorithm>
#include <cmath>

namespace wilds {
namespace {

bool isBlank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view withoutBom(std::string_view text) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    return text.starts_with(bom) ? text.substr(bom.size()) : text;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    const auto length = std::find_if(text.begin(), text.end(), isBlank) - text.begin();
    const std::string_view word = text.substr(0, static_cast<std::size_t>(length));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view takeLine(std::string_view& text, char end) {
    const std::string_view line = text.substr(0, text.find(end));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data()) {
            text += separator;
        }
        text += part;
    }
    return text;
}

std::string replaced(std::string_view text, std::string_view part, std::string_view by) {
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(by);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string listed(std::vector<std::string> parts, std::string_view conjunction) {
    if (parts.size() < 2) {
        return joined(parts, "");
    }
    const std::string last = parts.back();
    parts.pop_back();
    return concat(joined(parts, ", "), ' ', conjunction, ' ', last);
}

bool hasWord(std::string_view text, std::string_view word) {
    while (!text.empty()) {
        if (takeWord(text) == word) {
            return true;
        }
    }
    return false;
}

std::string counted(long long count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string withSign(int number) {
    return concat(number > 0 ? "+" : "", number);
}

std::string percent(double share) {
    long hundredths = std::lround(share * 10000);
    if (share > 0 && share < 1) {
        hundredths = std::clamp(hundredths, 1L, 9999L);
    }
    const long fraction = hundredths % 100;
    if (fraction == 0) {
        return concat(hundredths / 100, '%');
    }
    return concat(hundredths / 100, fraction < 10 ? ".0" : ".", fraction, '%');
}

bool isNearCertain(double share) {
    return share > 0 && share < 1 && std::lround(share * 100) % 100 == 0;
}

std::string roughPercent(double share) {
    if (isNearCertain(share)) {
        return share < 0.5 ? "under 1%" : "over 99%";
    }
    return concat(std::lround(share * 100), '%');
}

std::string wayBetween(Position from, Position to) {
    std::vector<std::string> legs;
    for (const Direction way : directions) {
        const Position unit = offsets[indexOf(way)];
        const int steps = unit.row * (to.row - from.row) + unit.col * (to.col - from.col);
        if (steps > 0) {
            legs.push_back(concat(steps, ' ', nameOf(way)));
        }
    }
    return legs.empty() ? "here" : joined(legs, " and ");
}

std::string sideOf(Position from, Position to) {
    if (std::abs(to.row - from.row) >= std::abs(to.col - from.col)) {
        return to.row < from.row ? "above" : "below";
    }
    return to.col < from.col ? "on the left" : "on the right";
}

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

} // namespace wilds
