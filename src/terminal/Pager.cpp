#include "terminal/Pager.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"
#include "terminal/Scene.hpp"

#include <utility>

namespace wilds {
namespace {

/// A row of a table, whose columns are two spaces apart, goes on under its second column.
std::vector<std::string> linesOf(std::string_view text, int width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t second = line.find_first_not_of(' ', line.find("  ", 2));
        const std::size_t indent = second < indexOf(std::max(width / 2, 0)) ? second : 0;
        std::string lead(line.substr(0, indent));
        for (const std::string& part :
             wrapped(std::string(line.substr(indent)) + '\n', width - columnsOf(lead))) {
            lines.push_back(std::exchange(lead, padded("", columnsOf(lead))) + part);
        }
    }
    return lines;
}

} // namespace

Canvas Pager::draw(WindowSize window, Look look) {
    const WindowSize size = pageSizeIn(window);
    const std::vector<std::string> lines = linesOf(m_page.text, textWidthIn(window));
    const std::size_t perPart = indexOf(std::max(size.rows - 3, 1));
    m_parts = std::max<std::size_t>((lines.size() + perPart - 1) / perPart, 1);
    m_part = std::min(m_part, m_parts - 1);

    Canvas canvas(size, look);
    const int row = drawLines(canvas, m_page.title, std::span(lines).subspan(m_part * perPart));
    const char* prompt = m_part + 1 < m_parts ? "Enter shows more. " : "Enter goes back. ";
    canvas.cursor = canvas.put({row, 0}, clipped(prompt, size.cols - 1));
    return canvas;
}

std::optional<std::chrono::milliseconds> Pager::patience() const {
    return m_isWhole ? std::nullopt : std::optional(std::chrono::milliseconds{0});
}

Flow Pager::tick() {
    const std::string piece = m_page.more();
    m_page.text += piece;
    m_isWhole = piece.empty();
    return Flow::stay;
}

Flow Pager::press(const Key& key) {
    if (key.kind == Key::Kind::enter || key.kind == Key::Kind::pageDown || key.isAnyOf(" ")) {
        return ++m_part < m_parts ? Flow::stay : Flow::done;
    }
    if (key.kind == Key::Kind::pageUp) {
        m_part -= m_part > 0 ? 1 : 0;
        return Flow::stay;
    }
    if (isTyping()) {
        editLine(typed, key);
    }
    return Flow::done;
}

} // namespace wilds
