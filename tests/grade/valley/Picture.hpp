#pragma once

// Reading what a solution's valley has printed.

#include "valley/support.hpp"

#include <optional>

namespace grading {

/// What has been printed since this was last asked. The assignment draws a dinosaur as D in its
/// text, and as Z in a comment. Either will do, and here both are D.
std::string screenNow();

/// The squares of a display. It overlooks stray spaces and other lines, so that they fail the rule
/// about the display alone.
struct Picture {
    static std::optional<Picture> find(const std::string& screen, int rows, int cols);
    /// Fails the trial if there is none.
    static Picture in(const std::string& screen, int rows, int cols);

    /// His row and column.
    std::pair<int, int> player() const;
    bool isCaught() const { return contains(squares, "*"); }
    bool hasDinosaur() const { return squares.find_first_not_of(".@") != std::string::npos; }
    bool hasDinosaurInLine(const Way& way) const;
    /// The squares, as if the player were not there.
    std::string dinosaurs() const;

    std::string squares;
    int rows;
    int cols;
};

} // namespace grading
