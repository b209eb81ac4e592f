#pragma once

#include "terminal/Canvas.hpp"
#include "terminal/KeyDecoder.hpp"

namespace wilds {

/// The terminal in terms of canvases and keys. It takes the terminal when it is first used.
class Screen {
public:
    explicit Screen(Look look) : m_look(look) {}

    Look look() const { return m_look; }
    void setLook(Look look) {
        m_shown = look == m_look ? m_shown : std::nullopt;
        m_look = look;
    }
    WindowSize size();

    /// Centres the canvas, and sends what differs from the last one in one write. False if the
    /// terminal is gone.
    bool show(const Canvas& canvas);

    /// The next key, or nothing after `timeout`. A `redraw` key means that the screen has to be
    /// drawn afresh, and a terminal that is gone gives `endOfInput`.
    std::optional<Key> nextKey(std::optional<std::chrono::milliseconds> timeout = std::nullopt);

    /// Makes it the next key again.
    void putBack(Key key) { m_unread = key; }

    bool gone() const { return m_gone; }

    /// Gives the terminal back.
    void release();

private:
    const platform::Terminal& terminal();
    void measure();

    Look m_look;
    std::optional<platform::Terminal> m_terminal;
    WindowSize m_size;
    KeyDecoder m_decoder;
    std::optional<Key> m_unread;
    std::optional<Canvas> m_shown;
    bool m_gone = false;
};

} // namespace wilds
