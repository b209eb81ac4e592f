#pragma once

#include "cli/Request.hpp"
#include "core/Console.hpp"

namespace wilds {

enum class Presentation : std::uint8_t { plain, described, fullScreen };

/// The one that suits the request and the streams.
Presentation presentationOf(const Request& request);

/// A full-screen console shows `backdrop` while there is no board.
std::unique_ptr<Console> openConsole(const Request& request, Page backdrop);

/// The help for the game that is being played.
Page helpPage(const Request& request);

} // namespace wilds
