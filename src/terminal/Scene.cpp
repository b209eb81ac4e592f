#include "terminal/Scene.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

constexpr int footerHeight = 2; // a message and the prompt
constexpr int gutter = 2;
constexpr int narrowestPanel = 32;
constexpr int widestPanel = 40;
constexpr int shortestPanel = 10;
constexpr int tallestPanel = 22;
constexpr int standardWidth = 80;

int widthOf(Bounds board, int cellWidth) {
    return board.cols() * cellWidth + cellWidth + 1;
}

/// Draws the border of `box`, without its top and bottom unless `ruled`.
void drawBox(Canvas& canvas, Bounds box, bool ruled) {
    using Pieces = std::array<std::array<std::string_view, 3>, 3>;
    constexpr Pieces drawn{{{"┌", "─", "┐"}, {"│", "", "│"}, {"└", "─", "┘"}}};
    constexpr Pieces ascii{{{"+", "-", "+"}, {"|", "", "|"}, {"+", "-", "+"}}};
    const auto side = [](int at, int first, int last) {
        return indexOf(at == first ? 0 : at == last ? 2 : 1);
    };
    box.forEach([&](Position at) {
        const std::size_t row = ruled ? side(at.row, box.first.row, box.last.row) : 1;
        const std::size_t col = side(at.col, box.first.col, box.last.col);
        if (row != 1 || col != 1) {
            canvas.put(at, (canvas.look().utf8 ? drawn : ascii)[row][col], Role::faint);
        }
    });
}

void drawBoard(Canvas& canvas, const Frame& frame, const Layout& layout) {
    const int top = layout.ruled ? 1 : 0;
    const int right = layout.boardWidth - 1;
    const Position first = frame.bounds.first;
    drawBox(canvas, {{0, 0}, {frame.bounds.rows() - 1 + 2 * top, right}}, layout.ruled);
    frame.bounds.forEach([&](Position at) {
        const Cell cell = frame.cells[at];
        canvas.put({top + at.row - first.row, (at.col - first.col + 1) * layout.cellWidth},
                   {&cell.symbol, 1}, cell.role);
    });
    if (frame.entranceRow) {
        canvas.put({top + *frame.entranceRow - first.row, 0}, ">", Role::strong);
    }
    if (frame.exitRow) {
        canvas.put({top + *frame.exitRow - first.row, right}, ">", Role::strong);
    }
}

/// The message from `row` on, and under it the prompt. A long line shows its end.
void drawFooter(Canvas& canvas, int row, const Line& message, std::string_view prompt) {
    const WindowSize window = canvas.size();
    const int room = window.rows - 1 - row;
    const std::vector<std::string> lines = wrapped(message.text, window.cols);
    if (room >= std::max(std::ssize(lines), std::ptrdiff_t{1})) {
        for (const std::string& line : lines) {
            canvas.put({row++, 0}, line, message.role);
        }
        row += lines.empty() ? 1 : 0;
    } else if (room > 0) {
        canvas.put({row++, 0}, clipped(message.text, window.cols), message.role);
    }
    canvas.cursor = canvas.put({row, 0}, tailOf(prompt, window.cols - 1));
}

/// Draws as many lines from `first` on as fit above the footer, and returns the row after the box.
int drawLines(Canvas& canvas, std::string_view title, std::span<const std::string> lines) {
    const WindowSize window = canvas.size();
    const int height = std::min(static_cast<int>(lines.size()) + 2, window.rows - 1);
    const int width = std::min(window.cols, standardWidth);
    if (height > 2) {
        drawBox(canvas, {{0, 0}, {height - 1, width - 1}}, true);
        canvas.put({0, 2}, clipped(' ' + std::string(title) + ' ', width - 4), Role::strong);
    }
    for (int row = 1; row < height - 1; ++row) {
        canvas.put({row, 2}, lines[indexOf(row - 1)]);
    }
    return height;
}

std::vector<std::string> linesOf(const Page& page, WindowSize window) {
    return wrapped(page.text, std::min(window.cols, standardWidth) - 4);
}

Canvas drawTooSmall(Bounds board, WindowSize window, Look look) {
    const std::string size =
        std::to_string(widthOf(board, 1)) + 'x' + std::to_string(board.rows() + footerHeight);
    auto lines =
        wrapped("The window is too small. Enlarge it to " + size + " to go on, or quit with q.",
                window.cols);
    if (std::ssize(lines) > window.rows) {
        lines = wrapped("Need " + size, window.cols);
    }
    Canvas canvas(window, look);
    for (int row = 0; const std::string& line : lines) {
        canvas.put({row++, 0}, line);
    }
    return canvas;
}

/// Without a panel, the message line also carries the status.
Line withStatus(const Frame& frame, const Line& message) {
    std::vector<std::string> parts;
    for (const Fact& fact : frame.status) {
        if (parts.empty() || message.text.empty()) {
            parts.push_back(std::string(fact.label) + ' ' + fact.value + '.');
        }
    }
    return {joined(parts, " ") + ' ' + message.text, message.role};
}

} // namespace

Layout layOut(Bounds board, WindowSize window) {
    const int height = window.rows - footerHeight;
    const auto spare = [&](int cellWidth) { return window.cols - widthOf(board, cellWidth); };
    const auto hasPanel = [&](int cellWidth) {
        return spare(cellWidth) >= gutter + narrowestPanel && height >= shortestPanel;
    };
    Layout layout;
    layout.fits = spare(1) >= 0 && height >= board.rows();
    // A small window loses the panel before the wide cells. A standard one always has the panel.
    if (spare(2) < 0 || (!hasPanel(2) && hasPanel(1) && window.cols >= standardWidth)) {
        layout.cellWidth = 1;
    }
    layout.ruled = height >= board.rows() + 2;
    layout.boardWidth = widthOf(board, layout.cellWidth);
    layout.bodyHeight = board.rows() + (layout.ruled ? 2 : 0);
    if (hasPanel(layout.cellWidth)) {
        layout.panelWidth = std::min(spare(layout.cellWidth) - gutter, widestPanel);
        layout.bodyHeight = std::max(layout.bodyHeight, std::min(height, tallestPanel));
    }
    return layout;
}

Canvas drawBody(const Scene& scene, const Layout& layout, WindowSize window, Look look) {
    Canvas canvas(window, look);
    drawBoard(canvas, marked(*scene.frame, scene.marks), layout);
    if (layout.panelWidth > 0) {
        const int left = layout.boardWidth + gutter;
        drawPanel(canvas, {{0, left}, {layout.bodyHeight - 1, left + layout.panelWidth - 1}},
                  scene);
    }
    return canvas;
}

Canvas drawScene(const Scene& scene, WindowSize window, Look look) {
    const std::string prompt = scene.prompt + scene.typed;
    if (!scene.frame) {
        Canvas canvas(window, look);
        const int row = drawLines(canvas, scene.backdrop.title, linesOf(scene.backdrop, window));
        drawFooter(canvas, std::max(std::min(row, window.rows - footerHeight), 0), scene.message,
                   prompt);
        return canvas;
    }
    const Layout layout = layOut(scene.frame->bounds, window);
    if (!layout.fits) {
        return drawTooSmall(scene.frame->bounds, window, look);
    }
    Canvas canvas = drawBody(scene, layout, window, look);
    drawFooter(canvas, layout.bodyHeight,
               layout.panelWidth > 0 ? scene.message
                                     : withStatus(*scene.frame, scene.asideInBrief.empty()
                                                                    ? scene.message
                                                                    : Line{scene.asideInBrief}),
               prompt);
    return canvas;
}

std::optional<Canvas> drawPage(const Page& page, int part, WindowSize window, Look look) {
    const std::vector<std::string> lines = linesOf(page, window);
    const std::size_t perPart = indexOf(std::max(window.rows - 3, 1));
    const std::size_t first = indexOf(part) * perPart;
    if (first >= lines.size()) {
        return std::nullopt;
    }
    Canvas canvas(window, look);
    const int row = drawLines(canvas, page.title, std::span(lines).subspan(first));
    const bool more = first + perPart < lines.size();
    canvas.cursor = canvas.put(
        {row, 0}, clipped(more ? "Enter shows more. " : "Enter goes back. ", window.cols - 1));
    return canvas;
}

} // namespace wilds
