#pragma once

#include "core/standard.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace wilds {

/// Removes one character from `text`, which is not empty. Where the text is not valid UTF-8,
/// removes one byte and returns nothing.
std::optional<char32_t> takeCharacter(std::string_view& text);

/// Whether a byte of UTF-8 is not the first of its character.
constexpr bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// True for what a terminal might obey instead of showing.
bool isControl(char32_t character);

/// The number of characters, if `text` is valid UTF-8 with no control character.
std::optional<std::size_t> plainLength(std::string_view text);

/// `text` made safe to print: control characters and invalid bytes are written as \xNN.
std::string printable(std::string_view text);

/// The start of `text`, printable and in quotes, for a message.
std::string excerpt(std::string_view text);

} // namespace wilds
