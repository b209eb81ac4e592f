#include "core/Session.hpp"

#include "core/PlainConsole.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/process.hpp"

#include <chrono>
#include <iostream>
#include <random>

namespace wilds {

namespace {

Seed standardSeed() {
    const std::string text = platform::environment("WILDS_SEED");
    const std::optional<Seed> seed = parseNumber<Seed>(trimmed(text));
    if (!seed && !trimmed(text).empty()) {
        std::cerr << "WILDS_SEED takes a whole number from 0 to " << UINT64_MAX << ", not "
                  << excerpt(text) << ". This run is not seeded.\n";
    }
    return seed ? *seed : freshSeed();
}

} // namespace

Session& Session::standard() {
    // A game may be a global object, built before this file's own statics.
    static const std::ios_base::Init streams;
    thread_local PlainConsole console({std::cin, std::cout, std::cerr}, Commands::unknown);
    thread_local Session session(console, standardSeed());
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
