#pragma once

#include "support/Emulator.hpp"
#include "terminal/Widget.hpp"

namespace wilds::test {

inline const std::string upKey = "\x1B[A";
inline const std::string downKey = "\x1B[B";
inline const std::string rightKey = "\x1B[C";
inline const std::string leftKey = "\x1B[D";

inline std::string pasted(const std::string& text) {
    return "\x1B[200~" + text + "\x1B[201~";
}

inline Emulator shown(const Canvas& canvas) {
    return Emulator(repaint({}, canvas), canvas.size().rows, canvas.size().cols);
}

inline std::string textOf(Widget& widget, WindowSize window = {}, Look look = {}) {
    return shown(canvasOf(widget, window, look)).text();
}

/// A decoder with a clock of its own, which is told of each pause as a screen would tell it.
class Link {
public:
    void send(std::string_view bytes) {
        for (const char byte : bytes) {
            m_decoder.feed(byte, m_now);
        }
    }

    void wait(std::chrono::milliseconds time) {
        if (m_decoder.patience() && *m_decoder.patience() <= time) {
            m_decoder.pause();
        }
        m_now += time;
    }

    std::optional<Key> take() { return m_decoder.take(); }

private:
    KeyDecoder m_decoder;
    KeyDecoder::Time m_now;
};

/// Presses the keys that a terminal sends as these bytes, until the widget is done or quit.
inline Flow press(Widget& widget, std::string_view bytes, WindowSize window = {}) {
    Link link;
    link.send(bytes);
    link.wait(std::chrono::hours{1});
    while (const std::optional<Key> key = link.take()) {
        canvasOf(widget, window, {});
        if (const Flow flow = deliver(*key, widget, window); flow != Flow::stay) {
            return flow;
        }
    }
    return Flow::stay;
}

} // namespace wilds::test
