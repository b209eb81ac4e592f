#include "core/Session.hpp"

#include "core/PlainConsole.hpp"

#include <chrono>
#include <iostream>
#include <random>

namespace wilds {

Session& Session::standard() {
    // A game may be a global object, built before this file's own statics.
    static const std::ios_base::Init streams;
    thread_local PlainConsole console({std::cin, std::cout, std::cerr}, Commands::unknown);
    thread_local Session session(console, freshSeed());
    return session;
}

Seed freshSeed() {
    constexpr Seed twelveDigits = 1'000'000'000'000;
    // The clock covers for libraries whose random_device repeats itself.
    const auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
    std::random_device device;
    return scramble((Seed{device()} << 32U) ^ static_cast<Seed>(ticks)) % twelveDigits;
}

} // namespace wilds
