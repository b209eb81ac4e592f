#pragma once

#include "core/Frame.hpp"

namespace wilds {

enum class Palette : std::uint8_t { none, basic, rich };

/// One of the 256, beyond the first sixteen, which differ from theme to theme.
enum class Colour : std::uint8_t {
    none = 0,
    black = 16,
    darkRed = 88,
    darkYellow = 100,
    olive = 101,
    paleRed = 210,
    paleYellow = 229,
    edge = 233,
    ground = 234,
    chequer = 235
};

/// How some text looks: as its role does on the terminal's own background, unless it has a paper.
struct Style {
    Style(Role textRole = Role::plain, Colour inkColour = {}, Colour paperColour = {})
        : role(textRole), ink(inkColour), paper(paperColour) {}

    /// Whether it colours the background, so that even a space shows it.
    bool isFilled() const;

    bool operator==(const Style&) const = default;

    Role role;
    Colour ink;
    Colour paper;
};

/// How a cell looks on a board's own ground. Some bring their own paper.
Style onGround(Cell cell, Colour paper = Colour::ground);

/// The parameters of the escape sequence that sets the style.
std::string parametersOf(Style style, Palette palette);

} // namespace wilds
