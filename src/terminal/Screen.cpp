#include "terminal/Screen.hpp"

#include <utility>

namespace wilds {

Flow Screen::run(Widget& widget, Look look) {
    Flow flow = Flow::stay;
    while (flow == Flow::stay) {
        Canvas canvas = canvasOf(widget, size(), look);
        const std::string bytes = repaint(std::exchange(m_shown, {}), canvas);
        m_shown = std::move(canvas);
        if (!m_terminal->write(bytes)) {
            return Flow::quit;
        }
        auto key = nextKey(m_size.holds(widget.needs(m_size)) ? widget.patience() : std::nullopt);
        flow = key ? deliver(*key, widget, m_size) : widget.tick();
        // Keys that are waiting already are taken before the next drawing.
        while (flow == Flow::stay && (key = nextKey(std::chrono::milliseconds{0}))) {
            flow = deliver(*key, widget, m_size);
        }
    }
    return flow;
}

WindowSize Screen::size() {
    if (!m_terminal) {
        m_terminal.emplace();
        measure();
    }
    return m_size;
}

void Screen::measure() {
    constexpr WindowSize largest{200, 600}; // a terminal may claim 65535 by 65535
    const WindowSize size = m_terminal->size();
    m_size = {std::min(size.rows, largest.rows), std::min(size.cols, largest.cols)};
    m_shown.reset();
}

/// Nothing after the timeout.
std::optional<Key> Screen::nextKey(std::optional<std::chrono::milliseconds> timeout) {
    using Event = platform::Terminal::Event;
    std::optional<Key> key = m_decoder.take();
    while (!key) {
        const auto patience = m_decoder.patience();
        const Event event = m_terminal->wait(patience ? patience : timeout);
        if (event.kind == Event::Kind::byte) {
            m_decoder.feed(event.byte, std::chrono::steady_clock::now());
        } else if (event.kind == Event::Kind::redraw) {
            measure();
            return Key{Key::Kind::redraw};
        } else if (event.kind == Event::Kind::closed) {
            return Key{Key::Kind::endOfInput};
        } else if (patience) {
            m_decoder.pause();
        } else {
            return std::nullopt;
        }
        key = m_decoder.take();
    }
    if (key->kind == Key::Kind::redraw) {
        measure();
    }
    return key;
}

} // namespace wilds
