#pragma once

#include "core/Dice.hpp"
#include "dinos/rules.hpp"
#include "dogforest/Setup.hpp"

#include <stdexcept>

namespace wilds {

struct GameEntry;

enum class Command : std::uint8_t { menu, play, resume, replay, scores };

enum class Presentation : std::uint8_t { automatic, plain, described };
enum class ColourUse : std::uint8_t { automatic, always, never };

/// The options that a recording holds.
struct DealOptions {
    std::optional<Seed> seed;
    std::string daily; ///< the date that the seed comes from
    dinos::Setup valley;
    dogforest::Setup forest;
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
};

/// A wrong command line. The message is one printable line.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace wilds
