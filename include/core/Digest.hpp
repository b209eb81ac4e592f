#pragma once

#include "core/Dice.hpp"

#include <string_view>

namespace wilds {

/// A hash that is the same on every system. Recordings hold its values, so it may never change.
class Digest {
public:
    constexpr Digest& add(std::uint64_t value) {
        m_bits = (m_bits ^ value) * 0x100000001B3U; // one round of FNV-1a
        return *this;
    }

    constexpr Digest& add(int value) {
        return add(std::uint64_t{static_cast<std::uint32_t>(value)});
    }

    constexpr Digest& add(std::string_view text) {
        for (const char letter : text) {
            add(int{static_cast<unsigned char>(letter)});
        }
        return add(int{'\n'});
    }

    constexpr std::uint16_t brief() const { return static_cast<std::uint16_t>(scramble(m_bits)); }

private:
    std::uint64_t m_bits = 0xCBF29CE484222325U;
};

} // namespace wilds
