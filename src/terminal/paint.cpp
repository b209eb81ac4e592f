#include "terminal/Canvas.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

#include <tuple>

namespace wilds {
namespace {

bool isPicture(const Canvas& canvas, Position at) {
    const bool wide =
        at.col + 1 < canvas.size().cols && canvas[beside(at, Direction::right)].text().empty();
    return wide && !canvas[at].foreign;
}

/// Collects bytes, and knows where they leave the cursor and the style.
class Pen {
public:
    explicit Pen(const Canvas& canvas) : m_canvas(&canvas) {}

    void style(Style wanted) {
        if (wanted != m_style) {
            m_bytes += "\x1B[" + parametersOf(wanted, m_canvas->look().palette) + 'm';
            m_style = wanted;
        }
    }

    void moveTo(Position to) {
        const int gap = m_at.row == to.row ? to.col - m_at.col : -1;
        if (gap < 0) {
            m_bytes += concat("\x1B[", to.row + 1, ';', to.col + 1, 'H');
        } else if (gap == 1 && (*m_canvas)[m_at] == Glyph{} && !m_style.isFilled()) {
            m_bytes += ' ';
        } else if (gap > 0) {
            m_bytes += "\x1B[" + std::to_string(gap) + 'C';
        }
        m_at = to;
    }

    void draw(Position at) {
        const Glyph& glyph = (*m_canvas)[at];
        moveTo(at);
        style(glyph.style);
        // A terminal may think that a picture is narrow. So its whole square is cleared first, and
        // whatever follows is placed afresh.
        const bool picture = isPicture(*m_canvas, at);
        if (picture) {
            m_bytes += "  ";
            m_at = unknown;
            moveTo(at);
        }
        m_bytes += glyph.text();
        const bool lost = picture || glyph.foreign || at.col + 1 == m_canvas->size().cols;
        m_at = lost ? unknown : beside(at, Direction::right);
    }

    std::string& bytes() { return m_bytes; }

private:
    static constexpr Position unknown{-1, -1};

    const Canvas* m_canvas;
    std::string m_bytes;
    Position m_at = unknown;
    Style m_style;
};

/// The column from which a row is erased before drawing: its blank tail, and everything from a
/// foreign glyph on if any of that changed.
int erasureOf(const Canvas& before, const Canvas& after, int row) {
    const int length = after.lengthOf(row);
    int firstForeign = -1;
    for (Position at{row, 0}; at.col < after.size().cols; ++at.col) {
        if (firstForeign < 0 && (before[at].foreign || after[at].foreign)) {
            firstForeign = at.col;
        }
        if (firstForeign >= 0 && before[at] != after[at]) {
            return std::min(firstForeign, length);
        }
    }
    return length;
}

} // namespace

std::string repaint(std::optional<Canvas> before, const Canvas& after) {
    Pen pen(after);
    if (!before || before->look() != after.look()) {
        pen.bytes() = "\x1B[H\x1B[J";
        before.emplace(after.size(), after.look());
    }
    std::vector<Position> changed;
    for (int row = 0; row < after.size().rows; ++row) {
        const Glyph* start = &after[{row, 0}];
        if (std::equal(start, start + after.size().cols, &(*before)[{row, 0}])) {
            continue;
        }
        const int erasure = erasureOf(*before, after, row);
        if (erasure < before->lengthOf(row)) {
            pen.moveTo({row, erasure});
            pen.bytes() += "\x1B[K";
        }
        for (Position at{row, 0}; at.col < after.size().cols; ++at.col) {
            const Glyph shown = at.col < erasure ? (*before)[at] : Glyph{};
            if (after[at] != shown && !after[at].text().empty()) {
                changed.push_back(at);
            }
        }
    }
    // Drawing style by style saves a change of style at nearly every square of a crowded valley.
    sortBy(changed, [&](Position at) {
        const Style style = after[at].style;
        return std::tuple(style.role, style.ink, style.paper);
    });
    for (const Position at : changed) {
        pen.draw(at);
    }
    pen.style(Role::plain);
    pen.moveTo(after.cursor);
    return std::move(pen.bytes());
}

std::string asLines(const Canvas& canvas) {
    Pen pen(canvas);
    std::size_t used = 0;
    for (int row = 0; row < canvas.size().rows; ++row) {
        const int length = canvas.lengthOf(row);
        for (Position at{row, 0}; at.col < length; ++at.col) {
            pen.style(canvas[at].style);
            pen.bytes() += canvas[at].text();
            if (isPicture(canvas, at)) {
                pen.bytes() += "\x1B[" + std::to_string(at.col + 3) + 'G';
            }
        }
        pen.style(Role::plain);
        pen.bytes() += '\n';
        used = length > 0 ? pen.bytes().size() : used;
    }
    return pen.bytes().substr(0, used);
}

} // namespace wilds
