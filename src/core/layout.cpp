#include "core/layout.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <algorithm>
#include <array>

namespace wilds {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

#include "widths.inc"

template <std::size_t Size>
bool isIn(const std::array<CodeRange, Size>& ranges, char32_t character) {
    const auto range = std::partition_point(ranges.begin(), ranges.end(),
                                            [&](CodeRange r) { return r.last < character; });
    return range != ranges.end() && range->first <= character;
}

/// Removes one character from `text`, and returns its width.
int takeColumns(std::string_view& text) {
    return columnsOf(takeCharacter(text).value_or(U'?'));
}

/// The longest start of `text` that fits, but at least one character.
std::string_view fitting(std::string_view text, int columns) {
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty(); length = text.size() - rest.size()) {
        columns -= takeColumns(rest);
        if (columns < 0 && length > 0) {
            break;
        }
    }
    return text.substr(0, length);
}

} // namespace

int columnsOf(char32_t character) {
    if (character < zeroWidth.front().first) {
        return 1;
    }
    if (isIn(zeroWidth, character)) {
        return 0;
    }
    return isIn(doubleWidth, character) ? 2 : 1;
}

int columnsOf(std::string_view text) {
    int columns = 0;
    while (!text.empty()) {
        columns += takeColumns(text);
    }
    return columns;
}

std::string padded(std::string_view text, int columns) {
    const auto spaces = static_cast<std::size_t>(std::max(columns - columnsOf(text), 0));
    return std::string(text) + std::string(spaces, ' ');
}

std::string clipped(std::string_view text, int columns) {
    if (columnsOf(text) <= columns) {
        return std::string(text);
    }
    if (columns < 5) {
        return std::string(static_cast<std::size_t>(std::max(columns, 0)), '.');
    }
    return std::string(fitting(text, columns - 3)) + "...";
}

std::string_view tailOf(std::string_view text, int columns) {
    for (int excess = columnsOf(text) - columns; excess > 0 && !text.empty();) {
        excess -= takeColumns(text);
    }
    return text;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view rest = takeLine(text);
        do {
            std::string_view line = fitting(rest, columns);
            const std::size_t space = rest.rfind(' ', line.size());
            if (line.size() < rest.size() && space != std::string_view::npos && space > 0) {
                line = rest.substr(0, space);
            }
            lines.emplace_back(line);
            rest = trimmed(rest.substr(line.size()));
        } while (!rest.empty());
    }
    return lines;
}

std::string asPage(std::string_view text) {
    return joined(wrapped(text, pageWidth), "\n") + '\n';
}

} // namespace wilds
