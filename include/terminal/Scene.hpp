#pragma once

#include "catalog/Keymap.hpp"
#include "core/Console.hpp"
#include "terminal/Widget.hpp"

namespace wilds {

struct PastEvent {
    int turn = 0;
    Line line;
};

/// A graph of levels from 0 to 1.
struct Chart {
    std::string title;
    std::size_t length;           ///< how many levels there will be
    std::size_t present;          ///< the one that is pointed at
    std::vector<double> levels{}; ///< those that are known so far
    std::vector<std::size_t> marked{};
};

/// A level from 0 to 1 as one character.
std::string_view barOf(double level, Look look);

/// Everything that is to be on the screen, before it is laid out.
struct Scene {
    Page backdrop; ///< shown while there is no frame
    std::optional<Frame> frame;
    std::vector<Mark> marks; ///< drawn over the frame
    Fact dealt;              ///< which game this is
    std::string caveat;      ///< how it counts
    std::string warning;     ///< stays in view
    std::optional<Chart> chart;
    std::vector<PastEvent> events; ///< the oldest first
    std::vector<Line> aside;       ///< shown in the panel in place of the events
    std::vector<HelpRow> controls;
    std::vector<HelpRow> sharedControls; ///< on one line under those

    std::string message;
    std::string prompt;
    std::string typed;
};

/// Where things go in a window of some size.
struct Layout {
    WindowSize cell{1, 2};
    bool ruled = true; ///< whether the board has a top and a bottom border
    int boardWidth = 0;
    int panelLeft = 0;
    int panelWidth = 0; ///< 0 for no panel
    int bodyHeight = 0; ///< of the board and the panel together
    WindowSize used;    ///< the part of the window that all this takes
};

/// The least that a board can be shown in.
WindowSize windowFor(Bounds board);

Layout layOut(Bounds board, WindowSize window);

/// The part of a window that a page of text takes.
WindowSize pageSizeIn(WindowSize window);

/// The screen during play. It may be smaller than the window.
Canvas drawScene(const Scene& scene, WindowSize window, Look look);

/// A widget that shows a scene.
class SceneWidget : public Widget {
public:
    explicit SceneWidget(Scene scene) : m_scene(std::move(scene)) {}

    Canvas draw(WindowSize window, Look look) override { return drawScene(m_scene, window, look); }
    WindowSize needs() const override {
        return m_scene.frame ? windowFor(m_scene.frame->bounds) : Widget::needs();
    }

protected:
    Scene m_scene;
};

/// A prompt that names those keys.
std::string promptNaming(const std::vector<HelpRow>& controls);

/// The board and the panel alone.
Canvas drawBody(const Scene& scene, const Layout& layout, Look look);

/// Draws as many lines in a box as fit above the last row, and returns the row after the box.
int drawLines(Canvas& canvas, std::string_view title, std::span<const std::string> lines);

// The parts of a scene.

/// The border of `box`, without its top and bottom unless `ruled`.
void drawBox(Canvas& canvas, Bounds box, bool ruled);
void drawBoard(Canvas& canvas, const Frame& frame, const Layout& layout);
void drawPanel(Canvas& canvas, const Layout& layout, const Scene& scene);

/// How a cell looks where a square is `width` columns wide.
std::string appearanceOf(Cell cell, int width, Look look);

} // namespace wilds
