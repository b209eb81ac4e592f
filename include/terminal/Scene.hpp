#pragma once

#include "catalog/Keymap.hpp"
#include "core/Console.hpp"
#include "terminal/Layout.hpp"
#include "terminal/Widget.hpp"

namespace wilds {

struct PastEvent {
    int turn = 0;
    Line line;
};

/// A graph, which is scaled from its lowest level to its highest.
struct Chart {
    std::string title;
    std::size_t length;           ///< how many levels there will be
    std::size_t present;          ///< the one that is pointed at
    std::vector<double> levels{}; ///< those that are known so far
    std::vector<std::size_t> marked{};
    bool givesWay = false;   ///< to words that would not fit otherwise
    std::string_view unit{}; ///< to put after a level
};

/// The levels that one bar of a graph stands for.
struct Stretch {
    std::size_t first;
    std::size_t end;

    bool contains(std::size_t place) const { return place >= first && place < end; }
};

/// For that one of so many bars. In a short game, one level has several.
Stretch stretchOf(std::size_t bar, std::size_t bars, std::size_t levels);

/// A bar shows its lowest level, so that no close call is hidden.
double lowestIn(const std::vector<double>& levels, Stretch stretch);

/// A level from 0 to 1 as one character.
std::string_view barOf(double level, Look look);

/// How much is left of the moment in which an event is shown on the board.
enum class Flash : std::uint8_t { none, spot, burst };

/// Everything that is to be on the screen, before it is laid out.
struct Scene {
    Page backdrop; ///< shown while there is no frame
    std::optional<Frame> frame;
    std::vector<Mark> marks; ///< drawn over the frame
    Flash flash = Flash::none;
    Fact dealt;          ///< which game this is
    std::string caveat;  ///< how it counts
    std::string warning; ///< stays in view
    std::optional<Chart> chart;
    std::string goal;              ///< shown until the first turn
    std::string story;             ///< after it, if there is room
    std::vector<PastEvent> events; ///< the latest first
    std::vector<Line> aside;       ///< shown in place of those, the most important first
    std::vector<HelpRow> controls;
    std::vector<HelpRow> sharedControls; ///< run together under those

    std::string message;
    std::vector<std::string> prompts; ///< wordings of one prompt, the longest first
    /// Further ones, which list the controls. They are used only where the panel does not.
    std::vector<std::string> keyPrompts;
    std::string typed;
};

/// The screen during play. It may be smaller than the window.
Canvas drawScene(Scene scene, WindowSize window, Look look);

/// A widget that shows a scene, and lets its flash fade.
class SceneWidget : public Widget {
public:
    explicit SceneWidget(Scene scene) : m_scene(std::move(scene)) {}

    Canvas draw(WindowSize window, Look look) override { return drawScene(m_scene, window, look); }
    WindowSize needs(WindowSize window) const override;
    std::optional<std::chrono::milliseconds> patience() const override;
    Flow tick() override;

protected:
    Scene m_scene;
};

/// Wordings of a prompt that names those keys.
std::vector<std::string> promptsNaming(const std::vector<HelpRow>& controls);

/// The board and the panel alone. True if the controls are listed there.
bool drawBody(Canvas& canvas, const Layout& layout, const Scene& scene);

/// Draws as many lines in a box as fit above the last row, and returns the row after the box.
int drawLines(Canvas& canvas, std::string_view title, std::span<const std::string> lines);

// The parts of a scene.

/// The border of `box`, without its top and bottom unless `ruled`.
void drawBox(Canvas& canvas, Bounds box, bool ruled, Style style);
void drawBoard(Canvas& canvas, const Frame& frame, const Layout& layout, Flash flash);
/// True if it has room for the controls.
bool drawPanel(Canvas& canvas, const Layout& layout, const Scene& scene);

/// How a cell of the frame reads where a square is `width` columns wide.
std::string appearanceOf(Cell cell, const Frame& frame, int width, Look look);

} // namespace wilds
