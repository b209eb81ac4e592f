#include "terminal/Screen.hpp"

#include <utility>

namespace wilds {

const platform::Terminal& Screen::terminal() {
    if (!m_terminal) {
        m_terminal.emplace();
        measure();
    }
    return *m_terminal;
}

void Screen::release() {
    m_terminal.reset();
}

void Screen::measure() {
    constexpr WindowSize largest{200, 600}; // a terminal may claim 65535 by 65535
    const WindowSize size = m_terminal->size();
    m_size = {std::min(size.rows, largest.rows), std::min(size.cols, largest.cols)};
    m_shown.reset();
}

WindowSize Screen::size() {
    terminal();
    return m_size;
}

bool Screen::show(const Canvas& canvas) {
    Canvas whole = canvas.centredIn(size());
    m_gone = m_gone || !terminal().write(repaint(std::move(m_shown), whole));
    m_shown = std::move(whole);
    return !m_gone;
}

std::optional<Key> Screen::nextKey(std::optional<std::chrono::milliseconds> timeout) {
    using Event = platform::Terminal::Event;
    std::optional<Key> key = std::exchange(m_unread, {});
    while (!key && !(key = m_decoder.take())) {
        const auto patience = m_decoder.patience();
        const Event event =
            m_gone ? Event{Event::Kind::closed} : terminal().wait(patience ? patience : timeout);
        if (event.kind == Event::Kind::byte) {
            m_decoder.feed(event.byte);
        } else if (event.kind == Event::Kind::redraw) {
            key = Key{Key::Kind::redraw};
        } else if (event.kind == Event::Kind::closed) {
            m_gone = true;
            key = Key{Key::Kind::endOfInput};
        } else if (patience) {
            m_decoder.pause();
        } else {
            return std::nullopt;
        }
    }
    if (key->kind == Key::Kind::redraw) {
        measure();
    }
    return key;
}

} // namespace wilds
