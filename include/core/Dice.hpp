#pragma once

#include "core/standard.hpp"

#include <cstdint>
#include <utility>

namespace wilds {

using Seed = std::uint64_t;

/// The finalizer of SplitMix64: every bit of the input affects every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/// SplitMix64 with Lemire's range reduction. The standard distributions differ between libraries,
/// and a seed must deal the same game everywhere, so no step of this class may ever change.
class Dice {
public:
    explicit constexpr Dice(Seed seed) : m_state(seed) {}

    /// Uniform, with both ends included. The ends may come in either order.
    constexpr int roll(int low, int high) {
        if (high < low) {
            std::swap(low, high);
        }
        const auto faces = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
        std::uint64_t product = draw() * faces;
        // Some faces have one draw too many. The first test nearly always spares the division.
        while (product % draws < faces && product % draws < draws % faces) {
            product = draw() * faces;
        }
        return static_cast<int>(low + static_cast<std::int64_t>(product / draws));
    }

    constexpr std::uint64_t state() const { return m_state; }

private:
    static constexpr std::uint64_t draws = std::uint64_t{1} << 32U;

    constexpr std::uint64_t draw() {
        m_state += 0x9E3779B97F4A7C15U;
        return scramble(m_state) / draws;
    }

    std::uint64_t m_state;
};

/// The seed of the round after the one that `seed` dealt.
constexpr Seed nextSeed(Seed seed) {
    return scramble(seed ^ 0x57494C4453574C44U);
}

/// A seed that differs from run to run and is short enough to type.
Seed freshSeed();

} // namespace wilds
