#pragma once

#include "platform/Terminal.hpp"
#include "terminal/Style.hpp"

namespace wilds {

using platform::WindowSize;

/// What the terminal can show.
struct Look {
    Palette palette = Palette::rich;
    bool utf8 = true;
    bool graphics = true;     ///< lines, blocks and arrows from beyond ASCII
    bool fineGraphics = true; ///< and parts of blocks, and circles, which a small font lacks
    bool pictures = false;

    bool operator==(const Look&) const = default;

    /// Whether a board is painted on colours of its own.
    bool hasGround() const { return palette == Palette::rich; }

    std::string_view pick(std::string_view graphic, std::string_view ascii) const {
        return graphics ? graphic : ascii;
    }
    std::string_view pickFine(std::string_view graphic, std::string_view ascii) const {
        return fineGraphics ? pick(graphic, ascii) : ascii;
    }
};

/// One column of the screen.
struct Glyph {
    /// A character with its combining marks, in UTF-8. Empty for the right half of a wide one.
    std::array<char, 14> bytes{' '};
    Style style{};
    /// The terminal may disagree with us about its width.
    bool foreign = false;

    std::string_view text() const { return bytes.data(); }
    bool operator==(const Glyph&) const = default;
};

/// A screen as a value.
class Canvas {
public:
    Canvas(WindowSize size, Look look);

    WindowSize size() const { return m_size; }
    Look look() const { return m_look; }

    const Glyph& operator[](Position at) const { return m_glyphs[offsetOf(at)]; }
    Glyph& operator[](Position at) { return m_glyphs[offsetOf(at)]; }

    /// Writes as much of `text` as fits, and returns the position after it. Control characters,
    /// and without UTF-8 all but ASCII, come out as '?'.
    Position put(Position at, std::string_view text, Style style = {});

    /// The number of columns up to the last that is not blank.
    int lengthOf(int row) const;

    /// This canvas in the middle of one that is no smaller.
    Canvas centredIn(WindowSize window) const;
    /// Where its top left corner then is.
    Position cornerIn(WindowSize window) const {
        return {(window.rows - m_size.rows) / 2, (window.cols - m_size.cols) / 2};
    }

    Position cursor;

private:
    std::size_t offsetOf(Position at) const { return indexOf(at.row * m_size.cols + at.col); }

    WindowSize m_size;
    Look m_look;
    std::vector<Glyph> m_glyphs;
};

/// What turns the screen `before` into `after`. With no `before`, it clears the screen first.
std::string repaint(std::optional<Canvas> before, const Canvas& after);

/// The canvas as lines of text that can scroll, down to the last that is not blank.
std::string asLines(const Canvas& canvas);

} // namespace wilds
