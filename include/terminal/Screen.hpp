#pragma once

#include "terminal/Canvas.hpp"
#include "terminal/KeyDecoder.hpp"

namespace wilds {

/// The terminal in terms of canvases and keys. It has the terminal for as long as it lives.
class Screen {
public:
    /// The part of the window that we draw in.
    WindowSize size() const { return m_size; }

    /// Sends what differs from the last canvas, in one write. False if the terminal is gone.
    bool show(Canvas canvas);

    /// The next key, or nothing after `timeout`. A `redraw` key means that the screen has to be
    /// drawn afresh, and a terminal that is gone gives `endOfInput`.
    std::optional<Key> nextKey(std::optional<std::chrono::milliseconds> timeout = std::nullopt);

    bool gone() const { return m_gone; }

private:
    WindowSize measure() const;

    platform::Terminal m_terminal;
    WindowSize m_size = measure();
    KeyDecoder m_decoder;
    std::optional<Canvas> m_shown;
    bool m_gone = false;
};

} // namespace wilds
