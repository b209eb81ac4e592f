#include "terminal/Menu.hpp"

#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "terminal/Layout.hpp"
#include "terminal/LineEditor.hpp"

namespace wilds {
namespace {

bool isGap(const Menu::Item& item) {
    return item.label.empty();
}

/// The places of the items, without those gaps for which that many rows have no room.
std::vector<std::size_t> placesFor(const Menu& menu, int rows) {
    std::vector<std::size_t> places;
    std::ptrdiff_t excess = std::ssize(menu.items) - rows;
    for (std::size_t place = 0; place < menu.items.size(); ++place) {
        if (isGap(menu.items[place]) && excess > 0) {
            --excess;
        } else {
            places.push_back(place);
        }
    }
    return places;
}

/// Moves the cursor over that many items, or as far as there are any. One step wraps around.
void moveCursor(Menu& menu, std::ptrdiff_t steps) {
    const std::vector<std::size_t> places = placesFor(menu, 0);
    const std::ptrdiff_t count = std::ssize(places);
    const std::ptrdiff_t from =
        std::find(places.begin(), places.end(), menu.cursor) - places.begin();
    const std::ptrdiff_t around = (from + steps + count) % count;
    const std::ptrdiff_t stopped = std::clamp<std::ptrdiff_t>(from + steps, 0, count - 1);
    menu.cursor = places[indexOf(std::abs(steps) == 1 ? around : stopped)];
}

std::optional<std::ptrdiff_t> movementOf(const Key& key, const Menu& menu) {
    constexpr std::ptrdiff_t page = 15;
    switch (key.kind) {
    case Key::Kind::arrow:
    case Key::Kind::shiftArrow:
        return offsets[indexOf(key.way)].row;
    case Key::Kind::pageUp:
        return -page;
    case Key::Kind::pageDown:
        return page;
    case Key::Kind::home:
        return -std::ssize(menu.items);
    case Key::Kind::end:
        return std::ssize(menu.items);
    default:
        return std::nullopt;
    }
}

/// The places of those that get one of that many rows. A long list scrolls with the cursor.
std::vector<std::size_t> itemsShown(const Menu& menu, int rows) {
    const std::vector<std::size_t> shown = placesFor(menu, rows);
    const std::ptrdiff_t count = std::min<std::ptrdiff_t>(std::max(rows, 1), std::ssize(shown));
    const std::ptrdiff_t cursor =
        std::find(shown.begin(), shown.end(), menu.cursor) - shown.begin();
    const std::ptrdiff_t first =
        std::clamp<std::ptrdiff_t>(cursor - count / 2, 0, std::ssize(shown) - count);
    return {shown.begin() + first, shown.begin() + first + count};
}

/// Returns the first row after it.
int drawHeading(Canvas& canvas, const Menu& menu, int spareRows) {
    const WindowSize size = canvas.size();
    const bool banner = menu.isHome && canvas.look().graphics && canvas.look().fineGraphics &&
                        WindowSize{spareRows - 1, size.cols}.holds(leastBanner);
    int row = leastBanner.rows;
    if (banner) {
        drawBanner(canvas);
    } else {
        canvas.put({0, 2}, clipped(menu.title, size.cols - 2), Role::strong);
        row = columnsOf(menu.title) + columnsOf(menu.corner) + 6 > size.cols ? 1 : 0;
    }
    const std::string corner = firstFitting(shortenings(menu.corner), size.cols - 3);
    canvas.put({row, std::max(size.cols - 1 - columnsOf(corner), 0)}, corner);
    return banner ? row + 1 : 2;
}

/// Draws the items from that row down, and returns where the words of each are. The cursor is on
/// the chosen one, for a screen reader.
std::vector<Bounds> drawItems(Canvas& canvas, int row, const Menu& menu,
                              const std::vector<std::size_t>& places) {
    std::vector<Bounds> texts;
    const int width = canvas.size().cols;
    const int margin = width >= 60 ? 2 : 1;
    const int labelWidth = menu.labelWidth();
    const int numberWidth = largestOf(
        mapped(menu.items, [](const Menu::Item& item) { return columnsOf(item.number); }));
    for (const std::size_t place : places) {
        const Menu::Item& item = menu.items[place];
        const bool chosen = place == menu.cursor;
        Position at = canvas.put({row, margin}, padded(item.number, numberWidth), Role::path);
        if (chosen) {
            canvas.put({row, 0}, ">", Role::strong);
            canvas.cursor = {row, std::min(at.col, width - 1)};
        }
        at = canvas.put(at, ' ' + padded(item.label, labelWidth) + ' ',
                        chosen ? Role::player : Role::strong);
        std::vector<std::string> wordings{item.detail};
        append(wordings, item.briefer.empty() ? shortenings(item.detail) : item.briefer);
        const int room = width - at.col - 1;
        const std::string end = item.lateDetail();
        canvas.put({row, at.col + 1},
                   clipped(firstFitting(wordings, room - columnsOf(end)) + end, room));
        texts.push_back({{row, 0}, {row, canvas.lengthOf(row) - 1}});
        ++row;
    }
    return texts;
}

} // namespace

void Menu::addNumbered(Item item) {
    item.number = std::to_string(items.size() + 1);
    items.push_back(std::move(item));
}

std::optional<std::size_t> Menu::find(std::string_view text) const {
    const std::string wanted = lowered(trimmed(text));
    std::vector<std::size_t> begun;
    for (std::size_t i = 0; i < items.size() && !wanted.empty(); ++i) {
        const Item& item = items[i];
        if (wanted == item.number || wanted == item.name || wanted == lowered(item.label)) {
            return i;
        }
        if (lowered(item.label).starts_with(wanted)) {
            begun.push_back(i);
        }
    }
    return begun.size() == 1 ? std::optional(begun[0]) : std::nullopt;
}

int Menu::labelWidth() const {
    int width = 0;
    for (const Item& item : items) {
        width = std::max(width, item.detail.empty() ? 0 : columnsOf(item.label));
    }
    return width;
}

Canvas MenuWidget::draw(WindowSize window, Look look) {
    const Menu& menu = *m_menu;
    const WindowSize size = pageSizeIn(window);
    Canvas canvas(size, look);
    std::vector<std::string> notice = wrapped(menu.notice, size.cols - 3);
    notice.resize(std::clamp<std::size_t>(notice.size(), 1, indexOf(std::max(size.rows / 2, 1))));
    const int rows = size.rows - static_cast<int>(notice.size()) - 1;
    const int spareRows = rows - static_cast<int>(placesFor(menu, 0).size());
    int row = rows > 2 ? drawHeading(canvas, menu, spareRows) : 0;
    if (row > 2 && rows - row > std::ssize(menu.items)) {
        ++row; // a gap under the banner
    }
    m_shown = itemsShown(menu, rows - row);
    m_corner = canvas.cornerIn(window);
    m_texts = drawItems(canvas, row, menu, m_shown);
    row += static_cast<int>(m_shown.size());
    if (row < rows && !menu.notice.empty()) {
        ++row; // and one above the notice
    }
    for (const std::string& line : notice) {
        canvas.put({row++, 2}, line, Role::strong);
    }
    row = std::min(row, size.rows - 1);
    if (isTyping()) {
        const std::string prompt =
            firstFitting({menu.asking + "> ", "> "}, size.cols - 3 - columnsOf(typed));
        canvas.cursor = canvas.put({row, 0}, tailOf("  " + prompt + typed, size.cols - 1));
    } else {
        const char* keys = menu.items[menu.cursor].adjustable
                               ? "Left, Right or Enter changes it. q leaves."
                               : "Arrows and Enter choose, or type a number or a name. q leaves.";
        canvas.put({row, 2},
                   firstFitting({keys, "Arrows and Enter choose. q leaves."}, size.cols - 2));
    }
    return canvas;
}

Flow MenuWidget::press(const Key& key) {
    const bool choosing = m_menu->asking.empty();
    if (key.kind == Key::Kind::escape && (!choosing || (typed.empty() && !m_menu->isHome))) {
        return Flow::quit;
    }
    if (const auto steps = choosing ? movementOf(key, *m_menu) : std::nullopt) {
        typed.clear();
        moveCursor(*m_menu, *steps);
        m_menu->step = m_menu->items[m_menu->cursor].adjustable ? offsets[indexOf(key.way)].col : 0;
        return m_menu->step != 0 ? Flow::done : Flow::stay;
    }
    editLine(typed, key);
    if (choosing) {
        m_menu->cursor = m_menu->find(typed).value_or(m_menu->cursor);
    }
    return key.kind == Key::Kind::enter || (choosing && typed == "?") ? Flow::done : Flow::stay;
}

std::optional<std::chrono::milliseconds> MenuWidget::patience() const {
    using namespace std::chrono_literals;
    return m_menu->isOutdated ? std::optional(2000ms) : std::nullopt;
}

void MenuWidget::paste(const Key& key) {
    editLine(typed, key);
}

/// Only an item's own words choose it. A click on empty space is meant to focus the window.
Flow MenuWidget::click(Position at) {
    const Position onCanvas{at.row - m_corner.row, at.col - m_corner.col};
    for (std::size_t i = 0; i < m_shown.size() && m_menu->asking.empty(); ++i) {
        if (m_texts[i].contains(onCanvas)) {
            m_menu->cursor = m_shown[i];
            typed.clear();
            return Flow::done;
        }
    }
    return Flow::stay;
}

} // namespace wilds
