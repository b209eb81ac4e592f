#include "core/unicode.hpp"

#include <array>
#include <bit>

namespace wilds {

std::optional<char32_t> takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    const std::string_view bytes = text.substr(0, length);
    text.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4 || bytes.size() < length) {
        return std::nullopt;
    }
    char32_t character = lead & (0x7FU >> length);
    for (const char next : bytes.substr(1)) {
        const auto byte = static_cast<unsigned char>(next);
        if (!isContinuationByte(next)) {
            return std::nullopt;
        }
        character = (character << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[length] || character > 0x10FFFF || surrogate) {
        return std::nullopt;
    }
    text.remove_prefix(length - 1);
    return character;
}

bool isControl(char32_t character) {
    const auto within = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    // The last two ranges break lines or override the direction of the text that follows.
    return character < 0x20 || within(0x7F, 0x9F) || within(0x2028, 0x202E) ||
           within(0x2066, 0x2069);
}

std::optional<std::size_t> plainLength(std::string_view text) {
    std::size_t length = 0;
    for (; !text.empty(); ++length) {
        const auto character = takeCharacter(text);
        if (!character || isControl(*character)) {
            return std::nullopt;
        }
    }
    return length;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        std::string_view bytes = text;
        const auto character = takeCharacter(text);
        bytes.remove_suffix(text.size());
        if (character && !isControl(*character)) {
            result += bytes;
            continue;
        }
        constexpr std::string_view digits = "0123456789abcdef";
        for (const char next : bytes) {
            const auto byte = static_cast<unsigned char>(next);
            result += {'\\', 'x', digits[byte / 16U], digits[byte % 16U]};
        }
    }
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 48;
    std::string_view rest = text;
    for (int taken = 0; taken < longest && !rest.empty(); ++taken) {
        takeCharacter(rest);
    }
    text.remove_suffix(rest.size());
    return '\'' + printable(text) + (rest.empty() ? "'" : "...'");
}

} // namespace wilds
