#include "terminal/Screen.hpp"

#include <utility>

namespace wilds {

WindowSize Screen::measure() const {
    constexpr WindowSize enough{28, 125};
    const WindowSize size = m_terminal.size();
    return {std::min(size.rows, enough.rows), std::min(size.cols, enough.cols)};
}

bool Screen::show(Canvas canvas) {
    m_gone = m_gone || !m_terminal.write(repaint(std::move(m_shown), canvas));
    m_shown = std::move(canvas);
    return !m_gone;
}

std::optional<Key> Screen::nextKey(std::optional<std::chrono::milliseconds> timeout) {
    using Kind = platform::Terminal::Event::Kind;
    Key key{Key::Kind::redraw};
    for (bool waiting = true; waiting;) {
        if (m_gone) {
            return Key{Key::Kind::endOfInput};
        }
        if (const auto decoded = m_decoder.take()) {
            key = *decoded;
            break;
        }
        const bool midSequence = m_decoder.midSequence();
        const auto event = m_terminal.wait(midSequence ? KeyDecoder::patience : timeout);
        if (event.kind == Kind::byte) {
            m_decoder.feed(event.byte);
        } else if (event.kind == Kind::timeout && !midSequence) {
            return std::nullopt;
        } else if (event.kind == Kind::timeout) {
            m_decoder.pause();
        }
        m_gone = event.kind == Kind::closed;
        waiting = event.kind != Kind::redraw;
    }
    if (key.kind == Key::Kind::redraw) {
        m_size = measure();
        m_shown.reset();
    }
    return key;
}

} // namespace wilds
