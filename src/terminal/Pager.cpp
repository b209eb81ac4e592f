#include "terminal/Pager.hpp"

#include "core/layout.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

Canvas Pager::draw(WindowSize window, Look look) {
    const WindowSize size = pageSizeIn(window);
    const std::vector<std::string> lines = wrapped(m_page.text, size.cols - 4);
    const std::size_t perPart = indexOf(std::max(size.rows - 3, 1));
    m_parts = std::max<std::size_t>((lines.size() + perPart - 1) / perPart, 1);
    m_part = std::min(m_part, m_parts - 1);

    Canvas canvas(size, look);
    const int row = drawLines(canvas, m_page.title, std::span(lines).subspan(m_part * perPart));
    const char* prompt = m_part + 1 < m_parts ? "Enter shows more. " : "Enter goes back. ";
    canvas.cursor = canvas.put({row, 0}, clipped(prompt, size.cols - 1));
    return canvas;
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
