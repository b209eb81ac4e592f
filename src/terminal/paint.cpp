#include "terminal/Canvas.hpp"

namespace wilds {
namespace {

struct Style {
    std::string_view basic;
    std::string_view rich;
};

/// In the order of Role. The rich colours are mid-tones of the 256, which have a contrast of 3:1 on
/// light and on dark backgrounds alike. The basic ones leave out black, white, yellow and blue,
/// each of which is hard to read on one or the other.
constexpr auto styles = std::to_array<Style>({
    {"", ""},                              // plain
    {"0;2", "0;38;5;244"},                 // faint: grey
    {"0;1", "0;1"},                        // strong
    {"0;1;7", "0;1;38;5;231;48;5;32"},     // player: white on blue
    {"0;1;32", "0;1;38;5;28"},             // good: green
    {"0;1;31", "0;1;38;5;196"},            // bad: red
    {"0;1;7;35", "0;1;38;5;231;48;5;164"}, // goal: white on purple
    {"0;1;36", "0;1;38;5;32"},             // path: blue
    {"0;1;35", "0;1;38;5;166"},            // marked: orange
    {"0;32", "0;38;5;65"},                 // calm: a dull green
    {"0;1;7;31", "0;1;38;5;231;48;5;196"}, // threat: white on red
    {"0;1;7;32", "0;1;38;5;231;48;5;28"},  // refuge: white on green
    {"0;2", "0;38;5;101"},                 // wall: olive
    {"0;35", "0;38;5;166"},                // breach: orange
});
static_assert(styles.size() == indexOf(Role::breach) + 1);

/// Collects bytes, and knows where they leave the cursor and the style.
class Pen {
public:
    explicit Pen(const Canvas& canvas) : m_canvas(&canvas) {}

    void style(Role role) {
        if (role != m_role) {
            m_bytes.append("\x1B[").append(styleOf(role, m_canvas->look().palette)) += 'm';
            m_role = role;
        }
    }

    void moveTo(Position to) {
        const int gap = m_at.row == to.row ? to.col - m_at.col : -1;
        if (gap < 0) {
            m_bytes +=
                "\x1B[" + std::to_string(to.row + 1) + ';' + std::to_string(to.col + 1) + 'H';
        } else if (gap == 1 && (*m_canvas)[m_at] == Glyph{} && !isFilled(m_role)) {
            m_bytes += ' ';
        } else if (gap > 0) {
            m_bytes += "\x1B[" + std::to_string(gap) + 'C';
        }
        m_at = to;
    }

    void draw(Position at) {
        const Glyph& glyph = (*m_canvas)[at];
        moveTo(at);
        style(glyph.role);
        m_bytes += glyph.text();
        m_at = glyph.foreign || at.col + 1 == m_canvas->size().cols ? unknown
                                                                    : beside(at, Direction::right);
    }

    std::string& bytes() { return m_bytes; }

private:
    static constexpr Position unknown{-1, -1};

    const Canvas* m_canvas;
    std::string m_bytes;
    Position m_at = unknown;
    Role m_role = Role::plain;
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

std::string_view styleOf(Role role, Palette palette) {
    const Style& style = styles[indexOf(role)];
    return palette == Palette::rich ? style.rich : style.basic;
}

std::string repaint(std::optional<Canvas> before, const Canvas& after) {
    Pen pen(after);
    if (!before || before->look() != after.look()) {
        pen.bytes() = "\x1B[H\x1B[J";
        before.emplace(after.size(), after.look());
    }
    // Drawing role by role saves a change of style at nearly every square of a crowded valley.
    std::array<std::vector<Position>, styles.size()> changed;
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
                changed[indexOf(after[at].role)].push_back(at);
            }
        }
    }
    for (const std::vector<Position>& places : changed) {
        for (const Position at : places) {
            pen.draw(at);
        }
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
            pen.style(canvas[at].role);
            pen.bytes() += canvas[at].text();
        }
        pen.style(Role::plain);
        pen.bytes() += '\n';
        used = length > 0 ? pen.bytes().size() : used;
    }
    return pen.bytes().substr(0, used);
}

} // namespace wilds
