#pragma once

#include "core/Frame.hpp"
#include "platform/Terminal.hpp"

namespace wilds {

using platform::WindowSize;

enum class Palette : std::uint8_t { none, basic, rich };

/// What the terminal can show.
struct Look {
    Palette palette = Palette::rich;
    bool utf8 = true;
    bool graphics = true; ///< lines, blocks and arrows from beyond ASCII

    bool operator==(const Look&) const = default;

    std::string_view pick(std::string_view graphic, std::string_view ascii) const {
        return graphics ? graphic : ascii;
    }
};

/// The parameters of the escape sequence that gives a role its look.
std::string_view styleOf(Role role, Palette palette);

/// Whether the role colours its background, so that even a space shows it.
constexpr bool isFilled(Role role) {
    return role == Role::player || role == Role::goal || role == Role::threat ||
           role == Role::refuge;
}

/// One column of the screen.
struct Glyph {
    /// A character with its combining marks, in UTF-8. Empty for the right half of a wide one.
    std::array<char, 14> bytes{' '};
    Role role = Role::plain;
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
    Position put(Position at, std::string_view text, Role role = Role::plain);

    /// The number of columns up to the last that is not blank.
    int lengthOf(int row) const;

    /// This canvas in the middle of one that is no smaller.
    Canvas centredIn(WindowSize window) const;

    Position cursor;

private:
    std::size_t offsetOf(Position at) const { return indexOf(at.row * m_size.cols + at.col); }

    WindowSize m_size;
    Look m_look;
    std::vector<Glyph> m_glyphs;
};

/// What turns the screen `before` into `after`. With no `before`, it clears the screen first.
std::string repaint(std::optional<Canvas> before, const Canvas& after);

/// The canvas as lines of text with no cursor movement, down to the last that is not blank.
std::string asLines(const Canvas& canvas);

} // namespace wilds
