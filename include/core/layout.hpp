#pragma once

// Fitting text into the columns of a terminal.

#include <string>
#include <string_view>
#include <vector>

namespace wilds {

/// 0 for a combining mark, 2 for a wide character, and otherwise 1.
int columnsOf(char32_t character);
int columnsOf(std::string_view text);

/// With spaces added to fill `columns`.
std::string padded(std::string_view text, int columns);

/// Each line of `text`, broken between words where possible so that none exceeds `columns`.
std::vector<std::string> wrapped(std::string_view text, int columns);

} // namespace wilds
