#pragma once

// Deals as the command line spells them.

#include "core/Deal.hpp"

namespace wilds {

/// The game and the options that shape it, such as "dogforest --level m".
std::string settingOf(const Deal& deal);

/// The command that deals the same game again.
std::string commandFor(const Deal& deal);

} // namespace wilds
