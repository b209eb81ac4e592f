#include "terminal/Canvas.hpp"

#include "core/layout.hpp"
#include "core/unicode.hpp"

namespace wilds {
namespace {

/// Drops what does not fit before the closing NUL.
void addBytes(Glyph& glyph, std::string_view bytes) {
    const std::size_t used = glyph.text().size();
    if (used + bytes.size() < glyph.bytes.size()) {
        bytes.copy(&glyph.bytes[used], bytes.size());
    }
}

/// Whether it is of a kind that we draw boards with. The painter allows for a picture's width.
bool isGraphic(char32_t character, Look look) {
    const bool simple = character == U'·' || character == U'•' || character == U'×' ||
                        (character >= U'←' && character <= U'↓') ||
                        (character >= U'─' && character <= U'▟');
    return (look.graphics && simple) || (look.pictures && character >= U'🌀');
}

} // namespace

Canvas::Canvas(WindowSize size, Look look)
    : m_size(size), m_look(look), m_glyphs(indexOf(size.rows * size.cols)) {}

Position Canvas::put(Position at, std::string_view text, Style style) {
    Glyph* last = nullptr;
    while (!text.empty() && at.row < m_size.rows) {
        std::string_view bytes = text;
        char32_t character = takeCharacter(text).value_or(0);
        bytes.remove_suffix(text.size());
        if (isControl(character) || (character > '~' && !m_look.utf8)) {
            character = '?';
            bytes = "?";
        }
        const int columns = columnsOf(character);
        if (at.col + columns > m_size.cols) {
            break;
        }
        if (columns > 0) {
            last = &(*this)[at];
            const bool shows =
                m_look.palette != Palette::none && (character != ' ' || style.isFilled());
            *last = {{}, shows ? style : Style()};
        }
        if (last != nullptr) {
            addBytes(*last, bytes);
            last->foreign = character > '~' && !isGraphic(character, m_look);
        }
        if (columns == 2) {
            (*this)[beside(at, Direction::right)] = {{}, last->style, last->foreign};
        }
        at.col += columns;
    }
    return at;
}

Canvas Canvas::centredIn(WindowSize window) const {
    const Position corner = cornerIn(window);
    Canvas whole(window, m_look);
    for (int row = 0; row < m_size.rows; ++row) {
        std::copy_n(&(*this)[{row, 0}], m_size.cols, &whole[{corner.row + row, corner.col}]);
    }
    whole.cursor = {corner.row + cursor.row, corner.col + cursor.col};
    return whole;
}

int Canvas::lengthOf(int row) const {
    int length = m_size.cols;
    while (length > 0 && (*this)[{row, length - 1}] == Glyph{}) {
        --length;
    }
    return length;
}

} // namespace wilds
