#pragma once

#include "core/Console.hpp"
#include "launcher/Options.hpp"

namespace wilds {

/// What can be typed in any game.
inline constexpr auto launcherControls = std::to_array<Control>({{"hint", "Tab", "the best move"},
                                                                 {"undo", "z", "take back a turn"},
                                                                 {"?", "?", "help"},
                                                                 {"q", "q", "quit"}});

/// The rules and commands of the game that is being played.
Page helpPage(const Options& options);

/// What --help prints for that game or command.
std::string usageText(const Options& options);

// The lists that the help and the manual pages share.

struct HelpRow {
    std::string name;
    std::string_view meaning;
};

std::vector<HelpRow> gameRows();
std::vector<HelpRow> commandRows();
std::vector<HelpRow> optionRows(Command command, const GameEntry* game);
std::vector<HelpRow> controlRows(const GameEntry& game, bool keys);

} // namespace wilds
