#pragma once

#include "launcher/Options.hpp"

namespace wilds {

ExitStatus runMenu(const Options& options);
ExitStatus runPlay(const Options& options);

} // namespace wilds
