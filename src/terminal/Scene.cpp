#include "terminal/Scene.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

constexpr int footerHeight = 2; // a message and the prompt
constexpr int gutter = 2;
constexpr int narrowestPanel = 32;
constexpr int widestPanel = 56;
constexpr int shortestPanel = 10;
constexpr WindowSize standardWindow{24, 80};

constexpr WindowSize narrowCell{1, 1};
constexpr WindowSize wideCell{1, 2};
constexpr WindowSize largeCell{2, 4};

int widthOf(Bounds board, WindowSize cell) {
    return board.cols() * cell.cols + (cell.cols > 1 ? 3 : 2);
}

/// The message from `row` on, and under it the prompt. A long line shows its end.
void drawFooter(Canvas& canvas, int row, std::string_view message, std::string_view prompt) {
    const WindowSize window = canvas.size();
    const auto room = indexOf(std::max(window.rows - 1 - row, 0));
    std::vector<std::string> lines = wrapped(message, window.cols);
    if (lines.size() > room && room > 0) {
        lines[room - 1] = clipped(lines[room - 1] + ' ' + lines[room], window.cols);
    }
    lines.resize(std::min(std::max<std::size_t>(lines.size(), 1), room));
    for (const std::string& line : lines) {
        canvas.put({row++, 0}, line, Role::strong);
    }
    canvas.cursor = canvas.put({row, 0}, tailOf(prompt, window.cols - 1));
}

/// Without a panel, the message line says what matters most of it.
std::string panelInBrief(const Scene& scene) {
    const Frame& frame = *scene.frame;
    std::vector<std::string> parts{scene.message, frame.outlook.text};
    for (const Line& line : scene.aside) {
        parts.push_back(line.text == scene.message ? "" : replaced(line.text, "\n", " "));
    }
    if (!frame.status.empty()) {
        parts.push_back(std::string(frame.status[0].label) + ' ' + frame.status[0].value + '.');
    }
    parts.push_back(scene.warning);
    parts.push_back(scene.aside.empty() ? frame.event.text : "");
    std::erase(parts, "");
    return joined(parts, " ");
}

} // namespace

WindowSize windowFor(Bounds board) {
    return {board.rows() + footerHeight, widthOf(board, narrowCell)};
}

Layout layOut(Bounds board, WindowSize window) {
    const int height = window.rows - footerHeight;
    const auto spare = [&](WindowSize cell) { return window.cols - widthOf(board, cell); };
    const auto hasPanel = [&](WindowSize cell) {
        return spare(cell) >= gutter + narrowestPanel && height >= shortestPanel;
    };
    Layout layout;
    // A small window loses the panel before the wide cells. A standard one always has the panel.
    if (hasPanel(largeCell) && height >= board.rows() * largeCell.rows + 2) {
        layout.cell = largeCell;
    } else if (spare(wideCell) < 0 || (!hasPanel(wideCell) && hasPanel(narrowCell) &&
                                       window.cols >= standardWindow.cols)) {
        layout.cell = narrowCell;
    }
    layout.ruled = height >= board.rows() + 2;
    layout.boardWidth = widthOf(board, layout.cell);
    layout.bodyHeight = board.rows() * layout.cell.rows + (layout.ruled ? 2 : 0);
    layout.used = window;
    if (hasPanel(layout.cell)) {
        constexpr int tallPanel = 28;
        layout.panelLeft = layout.boardWidth + gutter;
        layout.panelWidth = std::min(spare(layout.cell) - gutter, widestPanel);
        layout.bodyHeight = std::max(layout.bodyHeight, std::min(height, tallPanel));
        // A spare row lets a long message wrap.
        layout.used = {std::min(layout.bodyHeight + footerHeight + 1, window.rows),
                       std::max(layout.panelLeft + layout.panelWidth,
                                std::min(window.cols, standardWindow.cols))};
    }
    return layout;
}

WindowSize pageSizeIn(WindowSize window) {
    constexpr int tallPage = 32;
    return {std::min(window.rows, tallPage), std::min(window.cols, standardWindow.cols)};
}

Canvas drawBody(const Scene& scene, const Layout& layout, Look look) {
    Canvas canvas(layout.used, look);
    drawBoard(canvas, marked(*scene.frame, scene.marks), layout);
    if (layout.panelWidth > 0) {
        drawPanel(canvas, layout, scene);
    }
    return canvas;
}

Canvas drawScene(const Scene& scene, WindowSize window, Look look) {
    const std::string prompt = scene.prompt + scene.typed;
    if (!scene.frame) {
        const WindowSize page = pageSizeIn(window);
        Canvas canvas(page, look);
        const int row =
            drawLines(canvas, scene.backdrop.title, wrapped(scene.backdrop.text, page.cols - 4));
        drawFooter(canvas, std::max(std::min(row, page.rows - footerHeight), 0), scene.message,
                   prompt);
        return canvas;
    }
    const Layout layout = layOut(scene.frame->bounds, window);
    Canvas canvas = drawBody(scene, layout, look);
    drawFooter(canvas, layout.bodyHeight,
               layout.panelWidth > 0 ? scene.message : panelInBrief(scene), prompt);
    return canvas;
}

int drawLines(Canvas& canvas, std::string_view title, std::span<const std::string> lines) {
    const WindowSize window = canvas.size();
    const int height = std::min(static_cast<int>(lines.size()) + 2, window.rows - 1);
    if (height > 2) {
        drawBox(canvas, {{0, 0}, {height - 1, window.cols - 1}}, true);
        canvas.put({0, 2}, clipped(' ' + std::string(title) + ' ', window.cols - 4), Role::strong);
    }
    for (int row = 1; row < height - 1; ++row) {
        canvas.put({row, 2}, lines[indexOf(row - 1)]);
    }
    return height;
}

std::string promptNaming(const std::vector<HelpRow>& controls) {
    std::vector<std::string> parts;
    parts.reserve(controls.size());
    for (const HelpRow& control : controls) {
        parts.push_back(control.name + ": " + control.meaning);
    }
    return joined(parts, "  ") + " > ";
}

} // namespace wilds
