#include "terminal/Layout.hpp"

#include "core/layout.hpp"

namespace wilds {
namespace {

constexpr int footerHeight = 2;
constexpr int slimPanelWidth = 20;
constexpr int panelWidthWithFooter = 26;
constexpr int widestPanel = 56;
constexpr int shortestPanel = 10;
constexpr int tallestPanel = 28;
constexpr WindowSize standardWindow{24, 80};

constexpr WindowSize narrowCell{1, 1};
constexpr WindowSize wideCell{1, 2};

/// With its border. Brackets in a wide square reach one column beyond it, and large squares share a
/// row with those above and below, so that each has a middle row.
WindowSize sizeOf(Bounds board, WindowSize cell, Look look) {
    const int brackets = cell.cols == wideCell.cols && !look.hasGround() ? 1 : 0;
    return {board.rows() * cell.rows + cell.rows - 1 + 2, board.cols() * cell.cols + brackets + 2};
}

} // namespace

WindowSize windowFor(Bounds board, WindowSize window) {
    const int width = sizeOf(board, narrowCell, {}).cols;
    const bool footerFitsBeside =
        board.rows() >= shortestPanel + footerHeight && window.cols > width + panelWidthWithFooter;
    return {board.rows() + (footerFitsBeside ? 0 : footerHeight), width};
}

Layout layOut(Bounds board, WindowSize window, Look look) {
    const int height = window.rows - footerHeight;
    const bool footerBeside = height < board.rows();
    int leastPanel = footerBeside ? panelWidthWithFooter : slimPanelWidth;
    if (window.cols >= standardWindow.cols) {
        leastPanel = fullPanelWidth + 1;
    }
    const auto spare = [&](WindowSize cell) {
        return window.cols - sizeOf(board, cell, look).cols;
    };
    const auto hasPanel = [&](WindowSize cell) {
        return spare(cell) > leastPanel && height >= shortestPanel;
    };

    // The width lets a letter, or else a picture, be in the very middle.
    const WindowSize largeCell{2, look.pictures ? 4 : 5};
    Layout layout;
    if (spare(largeCell) > fullPanelWidth + 1 && hasPanel(largeCell) &&
        height >= sizeOf(board, largeCell, look).rows) {
        layout.cell = largeCell;
    } else if (spare(wideCell) < 0 || (!hasPanel(wideCell) && hasPanel(narrowCell))) {
        layout.cell = narrowCell;
    }
    layout.board = sizeOf(board, layout.cell, look);
    layout.ruled = height >= layout.board.rows;
    layout.board.rows -= layout.ruled ? 0 : 2;
    layout.used = window;
    int bodyHeight = layout.board.rows;
    if (hasPanel(layout.cell)) {
        layout.panelLeft = layout.board.cols + (spare(layout.cell) > fullPanelWidth + 1 ? 2 : 1);
        bodyHeight = std::min(height, std::max(bodyHeight, tallestPanel));
        layout.panel = {bodyHeight, std::min(window.cols - layout.panelLeft, widestPanel)};
        // A spare row lets a long message wrap.
        layout.used = {std::min(bodyHeight + footerHeight + 1, window.rows),
                       std::max(layout.panelLeft + layout.panel.cols,
                                std::min(window.cols, standardWindow.cols))};
    }
    layout.footer = {{bodyHeight, footerBeside ? layout.panelLeft : 0},
                     {layout.used.rows - 1, layout.used.cols - 1}};
    return layout;
}

WindowSize pageSizeIn(WindowSize window) {
    constexpr int tallPage = 32;
    return {std::min(window.rows, tallPage), std::min(window.cols, standardWindow.cols)};
}

int textWidthIn(WindowSize window) {
    return pageSizeIn(window).cols - 4; // a border and a space on each side
}

std::vector<std::string> shortenings(std::string text) {
    std::vector<std::string> wordings{text};
    for (auto end = text.find_last_of(",;"); end != text.npos; end = text.find_last_of(",;")) {
        wordings.push_back(text.erase(end));
    }
    return wordings;
}

std::string firstFitting(const std::vector<std::string>& wordings, int columns) {
    for (const std::string& wording : wordings) {
        if (columnsOf(wording) <= columns) {
            return wording;
        }
    }
    return wordings.empty() ? "" : wordings.back();
}

} // namespace wilds
