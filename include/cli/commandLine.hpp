#pragma once

#include "cli/Request.hpp"

namespace wilds {

/// The game's name if the program at `path` is called so, and otherwise "wilds".
std::string programName(Games games, std::string_view path);

/// `arguments` starts with the program's path, and overrides `defaults`, the text of
/// WILDS_OPTIONS. Throws UsageError.
Request parseCommandLine(const Program& program, std::span<const std::string> arguments,
                         std::string_view defaults = "");

/// A line that was typed at the home screen, whose own options are its defaults. Throws UsageError.
Request parseAtHome(const Request& home, std::string_view line);

/// From the first word that starts with # on. An option's value is no comment, so `--name #1` has
/// none. Throws UsageError.
std::string_view commentIn(std::string_view line, const Program& program);

/// The options in text of the syntax of WILDS_OPTIONS. Throws UsageError.
std::vector<Flag> optionsIn(std::string_view text, Source source, const Request& context);

/// Throws UsageError if the request cannot have them.
Request withDefaults(Request request, const std::vector<Flag>& defaults);

} // namespace wilds
