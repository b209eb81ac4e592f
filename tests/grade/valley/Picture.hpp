#pragma once

// Reading what a solution's valley has printed.

#include "valley/Scene.hpp"

namespace grading {

/// What has been printed since this was last asked. The assignment draws a dinosaur as D in its
/// text, and as Z in a comment. Either will do, and here both are D.
std::string screenNow();

/// What a display shows, with one dinosaur under a star. It overlooks stray spaces and other lines,
/// so that they fail the rule about the display alone.
std::optional<Scene> findScene(const std::string& screen, int rows, int cols);
/// Fails the trial if there is none.
Scene sceneIn(const std::string& screen, int rows, int cols);

} // namespace grading
