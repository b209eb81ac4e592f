#pragma once

#include "cli/Request.hpp"
#include "core/layout.hpp"

namespace wilds {

inline constexpr std::array shells{"bash", "zsh", "fish"};

/// What --help prints for that game or command.
std::string usageText(const Request& request);

/// The same tables in other forms, for the request's operand. Both throw UsageError.
std::string manualPage(const Request& request);
std::string completionScript(const Request& request);

// The lists that the help and the manual pages share.

/// In two columns.
std::string tabulated(const std::vector<HelpRow>& rows, int width = pageWidth);

std::vector<HelpRow> gameRows(const Program& program);
std::vector<HelpRow> commandRows(const Program& program);
std::vector<HelpRow> optionRows(const Program& program, const Command& command,
                                const GameEntry* game);
/// All that can be typed in the game.
std::vector<HelpRow> commandRows(const GameEntry& game);

} // namespace wilds
