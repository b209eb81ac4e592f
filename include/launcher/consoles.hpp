#pragma once

#include "core/Console.hpp"
#include "launcher/Options.hpp"

#include <memory>

namespace wilds {

/// Whether these options, on these streams, get the full-screen presentation.
bool isFullScreen(const Options& options);

/// The console that suits the options and the streams. A full-screen one shows `backdrop` while
/// there is no board.
std::unique_ptr<Console> openConsole(const Options& options, Page backdrop);

} // namespace wilds
