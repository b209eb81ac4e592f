#pragma once

#include "cli/Request.hpp"
#include "core/Console.hpp"

namespace wilds {

/// What can be typed in any game.
inline constexpr auto sharedControls = std::to_array<Control>({{"hint", "Tab", "the best move"},
                                                               {"undo", "z", "take back a turn"},
                                                               {"?", "?", "help"},
                                                               {"q", "q", "quit"}});

/// The rules of a game, and its commands or its keys.
Page helpPage(const GameEntry& game, bool keys);

/// What --help prints for that game or command.
std::string usageText(const Request& request);

/// Commands that print the same tables in other forms.
void runManual(const Request& request);
void runCompletions(const Request& request);

// The lists that the help and the manual pages share.

struct HelpRow {
    std::string name;
    std::string meaning;
};

std::vector<HelpRow> gameRows(const Program& program);
std::vector<HelpRow> commandRows(const Program& program);
std::vector<HelpRow> optionRows(const Program& program, const Command& command,
                                const GameEntry* game);
std::vector<HelpRow> controlRows(const GameEntry& game, bool keys);

} // namespace wilds
