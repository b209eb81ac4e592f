#pragma once

#include "launcher/Options.hpp"

#include <span>

namespace wilds {

/// "dinos" or "dogforest" if the program at `path` is called so, and otherwise "wilds".
std::string_view programName(std::string_view path);

/// `arguments` starts with the program's path, and overrides `defaults`, the text of
/// WILDS_OPTIONS. Throws UsageError.
Options parseCommandLine(std::span<const std::string> arguments, std::string_view defaults = "");

} // namespace wilds
