#include "terminal/Widget.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"

namespace wilds {

Canvas canvasOf(Widget& widget, WindowSize window, Look look) {
    if (window.holds(widget.needs(window))) {
        return widget.draw(window, look).centredIn(window);
    }
    const std::string size = concat(widget.needs(window).cols, 'x', widget.needs(window).rows);
    std::vector<std::string> lines =
        wrapped("The window is too small. Enlarge it to " + size + " to go on, or quit with q.",
                window.cols);
    if (std::ssize(lines) > window.rows) {
        lines = wrapped("Need " + size, window.cols);
    }
    Canvas canvas(window, look);
    for (int row = 0; const std::string& line : lines) {
        canvas.put({row++, 0}, line);
    }
    return canvas;
}

Flow deliver(const Key& key, Widget& widget, WindowSize window) {
    const bool shown = window.holds(widget.needs(window));
    if (key.kind == Key::Kind::endOfInput || (key.isAnyOf("q") && !(shown && widget.isTyping()))) {
        return Flow::quit;
    }
    if (!shown || key.kind == Key::Kind::redraw) {
        return Flow::stay;
    }
    if (key.kind == Key::Kind::paste) {
        widget.paste(key);
        return Flow::stay;
    }
    return key.kind == Key::Kind::click ? widget.click(key.at) : widget.press(key);
}

} // namespace wilds
