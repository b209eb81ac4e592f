#pragma once

// Commands for the user to paste into a shell.

#include "cli/Request.hpp"

namespace wilds {

/// The command that deals the same game again, whatever the user's defaults are.
std::string commandToDeal(const Request& request, const GameEntry& game, const Deal& deal);

/// Text of ours as one word, for any of the shells and for WILDS_OPTIONS.
std::string inQuotes(std::string_view text);

/// A path as one word. Nothing if it cannot be printed or pasted safely.
std::optional<std::string> shellWordFor(const std::string& path);

/// What must go in front of a program's name for the shell to find it. Empty if PATH does.
std::string folderOfPrograms(const Request& request);

} // namespace wilds
