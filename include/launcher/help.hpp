#pragma once

#include "core/Console.hpp"
#include "launcher/Options.hpp"

namespace wilds {

/// What can be typed in any game.
inline constexpr auto launcherControls =
    std::to_array<Control>({{"hint", "Tab", "the best move, and why"},
                            {"undo", "z", "take back a turn"},
                            {"?", "?", "help"},
                            {"q", "q", "quit"}});

/// The rules and commands of the game that is being played.
Page helpPage(const Options& options);

/// What --help prints for that game or command.
std::string usageText(const Options& options);

} // namespace wilds
