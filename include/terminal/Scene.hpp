#pragma once

#include "core/Console.hpp"
#include "terminal/Canvas.hpp"
#include "terminal/LineEditor.hpp"

namespace wilds {

struct PastEvent {
    int turn = 0;
    Line line;
};

/// Everything that is to be on the screen, before it is laid out.
struct Scene {
    Page backdrop; ///< shown while there is no frame
    std::optional<Frame> frame;
    std::vector<Mark> marks; ///< drawn over the frame
    std::string seed;
    std::vector<PastEvent> events; ///< the oldest first
    std::vector<Line> aside;       ///< shown in the panel in place of the events
    std::string asideInBrief;      ///< shown as the message if there is no panel
    std::vector<Control> controls; ///< beyond the game's own
    InputMode mode = InputMode::lines;
    char aimKey = 0;

    Line message;
    std::string prompt;
    std::string typed;
};

/// Where things go in a window of some size.
struct Layout {
    bool fits = true;
    int cellWidth = 2;
    bool ruled = true; ///< whether the board has a top and a bottom border
    int boardWidth = 0;
    int panelWidth = 0; ///< 0 for no panel
    int bodyHeight = 0; ///< of the board and the panel together
};

Layout layOut(Bounds board, WindowSize window);

/// The screen during play.
Canvas drawScene(const Scene& scene, WindowSize window, Look look);

/// The board and the panel alone.
Canvas drawBody(const Scene& scene, const Layout& layout, WindowSize window, Look look);

/// Part number `part` of a page that may be longer than the window. Nothing after the last.
std::optional<Canvas> drawPage(const Page& page, int part, WindowSize window, Look look);

void drawPanel(Canvas& canvas, Bounds area, const Scene& scene);

} // namespace wilds
