#include "terminal/Canvas.hpp"

#include "core/layout.hpp"
#include "core/unicode.hpp"

namespace wilds {
namespace {

/// Drops what does not fit before the closing NUL.
void append(Glyph& glyph, std::string_view bytes) {
    const std::size_t used = glyph.text().size();
    if (used + bytes.size() < glyph.bytes.size()) {
        bytes.copy(&glyph.bytes[used], bytes.size());
    }
}

bool isBoxDrawing(char32_t character) {
    return character >= 0x2500 && character <= 0x259F;
}

} // namespace

Canvas::Canvas(WindowSize size, Look look)
    : m_size(size), m_look(look), m_glyphs(indexOf(size.rows * size.cols)) {}

Position Canvas::put(Position at, std::string_view text, Role role) {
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
            *last = {{}, m_look.colour && character != ' ' ? role : Role::plain};
        }
        if (last != nullptr) {
            append(*last, bytes);
            last->foreign = character > '~' && !isBoxDrawing(character);
        }
        if (columns == 2) {
            (*this)[beside(at, Direction::right)] = {{}, last->role, true};
        }
        at.col += columns;
    }
    return at;
}

int Canvas::lengthOf(int row) const {
    int length = m_size.cols;
    while (length > 0 && (*this)[{row, length - 1}] == Glyph{}) {
        --length;
    }
    return length;
}

} // namespace wilds
