#pragma once

#include "terminal/Canvas.hpp"

namespace wilds {

/// Where the parts of a scene go in a window of some size.
struct Layout {
    WindowSize cell{1, 2}; ///< one square of the board
    bool ruled = true;     ///< whether the board has a top and a bottom border
    WindowSize board;      ///< with its border
    int panelLeft = 0;
    WindowSize panel{0, 0}; ///< of no width if there is none
    Bounds footer;          ///< a message, and under it the prompt
    WindowSize used;        ///< the part of the window that all this takes
};

/// A panel that is narrower than this says things more briefly.
inline constexpr int fullPanelWidth = 32;

/// The least that a board can be shown in. A wide window may be two rows lower than a narrow one.
WindowSize windowFor(Bounds board, WindowSize window);

Layout layOut(Bounds board, WindowSize window, Look look);

/// The part of a window that a page of text takes.
WindowSize pageSizeIn(WindowSize window);

/// The columns that are left for text inside that page's box.
int textWidthIn(WindowSize window);

/// The text, and then the text without one more of its last clauses each time.
std::vector<std::string> shortenings(std::string text);

/// The first of these wordings that fits, or else the last.
std::string firstFitting(const std::vector<std::string>& wordings, int columns);

} // namespace wilds
