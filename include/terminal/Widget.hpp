#pragma once

#include "terminal/Canvas.hpp"
#include "terminal/KeyDecoder.hpp"

namespace wilds {

/// What becomes of a widget after a key.
enum class Flow : std::uint8_t { stay, done, quit };

/// Whatever has the whole screen for a while. It draws itself and takes keys, and knows nothing of
/// the terminal.
class Widget {
public:
    virtual ~Widget() = default;

    /// The canvas may be smaller than the window.
    virtual Canvas draw(WindowSize window, Look look) = 0;
    virtual Flow press(const Key& key) = 0;

    /// In a smaller window it is neither drawn nor given keys, and its time stands still.
    virtual WindowSize needs(WindowSize /*window*/) const { return {1, 1}; }
    /// Whether a line is being typed, in which q is only a letter.
    virtual bool isTyping() const { return false; }
    /// This can end nothing, so that a paste never acts.
    virtual void paste(const Key& /*key*/) {}
    /// At a place in the window.
    virtual Flow click(Position /*at*/) { return Flow::stay; }

    /// If no key comes for this long, `tick` is called.
    virtual std::optional<std::chrono::milliseconds> patience() const { return std::nullopt; }
    virtual Flow tick() { return Flow::stay; }
};

// The two halves of Screen::run, which are the same for every widget.

/// The whole window, with the widget in its middle or else a request for more room.
Canvas canvasOf(Widget& widget, WindowSize window, Look look);
Flow deliver(const Key& key, Widget& widget, WindowSize window);

} // namespace wilds
