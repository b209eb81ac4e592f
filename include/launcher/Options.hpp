#pragma once

#include "core/Dice.hpp"
#include "dinos/rules.hpp"
#include "dogforest/Setup.hpp"

#include <stdexcept>

namespace wilds {

struct GameEntry;

enum class Command : std::uint8_t {
    menu,
    play,
    resume,
    replay,
    review,
    scores,
    simulate,
    manual,
    completions
};

enum class Presentation : std::uint8_t { automatic, plain, described };
enum class ColourUse : std::uint8_t { automatic, always, never };

enum class BotKind : std::uint8_t { random, careful, best };

inline constexpr std::array<std::string_view, 3> botNames{"random", "careful", "best"};

constexpr std::string_view nameOf(BotKind bot) {
    return botNames[indexOf(bot)];
}

/// The options that a recording holds.
struct DealOptions {
    std::optional<Seed> seed;
    std::string daily; ///< the date that the seed comes from
    dinos::Setup valley;
    dogforest::Setup forest;

    Seed seedOrFresh() const { return seed ? *seed : freshSeed(); }
};

/// What the user asked for.
struct Options : DealOptions {
    Command command = Command::menu;
    const GameEntry* game = nullptr;
    std::optional<std::string> operand;
    bool fromMenu = false;
    bool help = false;
    bool version = false;

    Presentation presentation = Presentation::automatic;
    ColourUse colour = ColourUse::automatic;
    bool keys = false;

    bool resume = false;
    bool save = true;
    std::optional<std::string> record;
    bool check = false;

    bool coach = false;
    bool automatic = false;
    BotKind bot = BotKind::best;
    std::uint64_t games = 1000;
    int threads = 0;
    bool json = false;
};

/// A wrong command line. The message is one printable line.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace wilds
