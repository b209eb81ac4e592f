#pragma once

#include "terminal/Widget.hpp"

namespace wilds {

/// The terminal, as a place for widgets. It is taken when it is first used.
class Screen {
public:
    /// Draws the widget and gives it keys until it is done, or the user quits it. A terminal that
    /// is gone quits every widget.
    Flow run(Widget& widget, Look look);

    WindowSize size();

    bool isTaken() const { return m_terminal.has_value(); }
    /// Gives the terminal back.
    void release() { m_terminal.reset(); }

private:
    void measure();
    std::optional<Key> nextKey(std::optional<std::chrono::milliseconds> timeout);

    std::optional<platform::Terminal> m_terminal;
    WindowSize m_size;
    KeyDecoder m_decoder;
    std::optional<Canvas> m_shown;
};

} // namespace wilds
