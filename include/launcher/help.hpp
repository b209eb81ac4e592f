#pragma once

#include "launcher/Options.hpp"

namespace wilds {

/// What --help prints for that game or command.
std::string usageText(const Options& options);

} // namespace wilds
