#pragma once

#include "cli/Request.hpp"

namespace wilds {

/// The table of games.
std::vector<GameEntry> allGames();

/// These games, with the table of commands.
Program programWith(std::vector<GameEntry> games);

/// Reads the command line, hands over to its command, and returns the exit status.
int launch(const Program& program, int argc, char** argv);

} // namespace wilds
