#pragma once

// Fitting text into the columns of a terminal.

#include "core/standard.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace wilds {

/// The width of text for a window whose size we do not know.
inline constexpr int pageWidth = 76;

/// 0 for a combining mark, 2 for a wide character, and otherwise 1.
int columnsOf(char32_t character);
int columnsOf(std::string_view text);

/// With spaces added to fill `columns`.
std::string padded(std::string_view text, int columns);

/// The start of `text` in at most `columns`, ending in "..." if something was cut.
std::string clipped(std::string_view text, int columns);

/// The end of `text` in at most `columns`.
std::string_view tailOf(std::string_view text, int columns);

/// Each line of `text`, broken between words where possible so that none exceeds `columns`.
std::vector<std::string> wrapped(std::string_view text, int columns);

/// The text wrapped to pageWidth, with a newline after each line.
std::string asPage(std::string_view text);

} // namespace wilds
