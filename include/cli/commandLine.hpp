#pragma once

#include "cli/Request.hpp"

namespace wilds {

/// The game's name if the program at `path` is called so, and otherwise "wilds".
std::string_view programName(Games games, std::string_view path);

/// `arguments` starts with the program's path, and overrides `defaults`, the text of
/// WILDS_OPTIONS. Throws UsageError.
Request parseCommandLine(const Program& program, std::span<const std::string> arguments,
                         std::string_view defaults = "");

/// A game or a command with its options, given at the home screen on top of the request that
/// opened it. Throws UsageError.
Request followUp(const Request& home, std::span<const std::string> words);

/// Splits at spaces outside quotes. Throws UsageError.
std::vector<std::string> splitQuoted(std::string_view text);

/// The command that deals the same game again, whatever the user's WILDS_OPTIONS holds.
std::string commandToDeal(const Request& request, const GameEntry& game, const Deal& deal);

/// A path as one word for the user's shell. Nothing if it cannot be printed or pasted safely.
std::optional<std::string> shellWordFor(const std::string& path);

/// What must go in front of a program's name for the user's shell to find it. Empty if PATH does.
std::string folderOfPrograms(const Request& request);

} // namespace wilds
