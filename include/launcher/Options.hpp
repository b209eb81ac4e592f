#pragma once

#include "core/Dice.hpp"
#include "dinos/rules.hpp"
#include "dogforest/Setup.hpp"

#include <stdexcept>

namespace wilds {

struct GameEntry;

enum class Command : std::uint8_t { menu, play };

enum class Presentation : std::uint8_t { automatic, plain, described };
enum class ColourUse : std::uint8_t { automatic, always, never };

/// What the user asked for.
struct Options {
    Command command = Command::menu;
    const GameEntry* game = nullptr;
    bool help = false;
    bool version = false;

    std::optional<Seed> seed;
    dinos::Setup valley;
    dogforest::Setup forest;

    Presentation presentation = Presentation::automatic;
    ColourUse colour = ColourUse::automatic;
    bool keys = false;
};

/// A wrong command line. The message is one printable line.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, usage = 2 };

} // namespace wilds
