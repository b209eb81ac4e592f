#include "core/Dice.hpp"

#include <chrono>
#include <random>

namespace wilds {

Seed freshSeed() {
    constexpr Seed twelveDigits = 1'000'000'000'000;
    // The clock covers for libraries whose random_device repeats itself.
    const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
    std::random_device device;
    return scramble((Seed{device()} << 32U) ^ static_cast<Seed>(ticks)) % twelveDigits;
}

} // namespace wilds
