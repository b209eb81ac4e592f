#pragma once

// Canvases into bytes for a terminal.

#include "terminal/Canvas.hpp"

namespace wilds {

/// What turns the screen `before` into `after`. With no `before`, it clears the screen first.
std::string repaint(std::optional<Canvas> before, const Canvas& after);

/// The canvas as lines of text with no cursor movement, down to the last that is not blank.
std::string asLines(const Canvas& canvas);

} // namespace wilds
