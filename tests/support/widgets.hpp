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

inline void feed(KeyDecoder& decoder, std::string_view bytes) {
    for (const char byte : bytes) {
        decoder.feed(byte);
    }
}

/// Tells the decoder of the pauses that a screen would, if no byte came for that long.
inline void letPass(KeyDecoder& decoder, std::chrono::milliseconds time) {
    while (decoder.patience() && *decoder.patience() <= time) {
        time -= *decoder.patience();
        decoder.pause();
    }
}

/// Presses the keys that a terminal sends as these bytes, until the widget is done or quit.
inline Flow press(Widget& widget, std::string_view bytes, WindowSize window = {}) {
    KeyDecoder decoder;
    feed(decoder, bytes);
    letPass(decoder, std::chrono::hours{1});
    while (const std::optional<Key> key = decoder.take()) {
        canvasOf(widget, window, {});
        if (const Flow flow = deliver(*key, widget, window); flow != Flow::stay) {
            return flow;
        }
    }
    return Flow::stay;
}

} // namespace wilds::test
