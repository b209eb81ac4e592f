#include "terminal/Menu.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"
#include "terminal/Layout.hpp"
#include "terminal/LineEditor.hpp"

namespace wilds {
namespace {

/// Moves the cursor over that many choices, or as far as there are any. One step wraps around.
void moveCursor(Menu& menu, std::ptrdiff_t choices) {
    const std::ptrdiff_t step = choices < 0 ? -1 : 1;
    const std::ptrdiff_t count = std::ssize(menu.items);
    const bool wraps = choices == step;
    for (auto at = static_cast<std::ptrdiff_t>(menu.cursor) + step;
         choices != 0 && (wraps || (at >= 0 && at < count)); at += step) {
        const std::size_t place = indexOf((at + count) % count);
        if (menu.items[place].isChoice()) {
            menu.cursor = place;
            choices -= step;
        }
    }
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

/// The items that get one of that many rows. The gaps go first, and then the list scrolls.
std::vector<std::size_t> itemsShown(const Menu& menu, int rows) {
    std::vector<std::size_t> shown;
    std::ptrdiff_t excess = std::ssize(menu.items) - rows;
    for (std::size_t i = 0; i < menu.items.size(); ++i) {
        if (!menu.items[i].label.empty() || excess-- <= 0) {
            shown.push_back(i);
        }
    }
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
    const bool banner = menu.hasBanner && canvas.look().graphics && canvas.look().fineGraphics &&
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

/// Returns where its label starts.
Position drawItem(Canvas& canvas, int row, const Menu& menu, std::size_t place,
                  std::pair<int, int> widths) {
    const Menu::Item& item = menu.items[place];
    const auto [numberWidth, labelWidth] = widths;
    const bool chosen = place == menu.cursor;
    const bool roomy = canvas.size().cols >= 60;
    const Role role = item.isChoice() ? Role::strong : Role::plain;
    canvas.put({row, 0}, chosen ? ">" : "", Role::strong);
    const Position start =
        canvas.put({row, roomy ? 2 : 1}, padded(item.number, numberWidth), Role::path);
    const Position at =
        canvas.put(start, ' ' + padded(item.label, labelWidth) + ' ', chosen ? Role::player : role);
    std::vector<std::string> wordings{item.detail};
    wordings.insert(wordings.end(), item.briefer.begin(), item.briefer.end());
    const int room = canvas.size().cols - at.col - 1;
    canvas.put({row, at.col + 1}, clipped(firstFitting(wordings, room), room));
    return {row, std::min(start.col, canvas.size().cols - 1)};
}

} // namespace

std::vector<std::string> shortenings(std::string text) {
    std::vector<std::string> wordings{text};
    for (auto end = text.find_last_of(",;"); end != text.npos; end = text.find_last_of(",;")) {
        wordings.push_back(text.erase(end));
    }
    return wordings;
}

std::optional<std::size_t> Menu::find(std::string_view text) const {
    const std::string wanted = lowered(trimmed(text));
    for (std::size_t i = 0; i < items.size() && !wanted.empty(); ++i) {
        const Item& item = items[i];
        if (item.isChoice() &&
            (wanted == item.number || wanted == item.name || wanted == lowered(item.label))) {
            return i;
        }
    }
    return std::nullopt;
}

std::pair<int, int> Menu::widths() const {
    std::pair widest(0, 0);
    for (const Item& item : items) {
        widest.first = std::max(widest.first, columnsOf(item.number));
        widest.second = std::max(widest.second, item.detail.empty() ? 0 : columnsOf(item.label));
    }
    return widest;
}

Canvas MenuWidget::draw(WindowSize window, Look look) {
    const Menu& menu = *m_menu;
    const WindowSize size = pageSizeIn(window);
    Canvas canvas(size, look);
    std::vector<std::string> notice = wrapped(menu.notice, size.cols - 3);
    notice.resize(std::clamp<std::size_t>(notice.size(), 1, 3));
    const int rows = size.rows - static_cast<int>(notice.size()) - 1;
    const auto lines = std::count_if(menu.items.begin(), menu.items.end(),
                                     [](const Menu::Item& item) { return !item.label.empty(); });
    int row = rows > 2 ? drawHeading(canvas, menu, rows - static_cast<int>(lines)) : 0;

    row += row > 2 && rows - row > std::ssize(menu.items) ? 1 : 0;

    m_shown = itemsShown(menu, rows - row);
    m_top = (window.rows - size.rows) / 2 + row;
    const std::pair widths = menu.widths();
    for (const std::size_t place : m_shown) {
        const Position label = drawItem(canvas, row++, menu, place, widths);
        canvas.cursor =
            place == menu.cursor ? label : canvas.cursor; // for a screen reader to follow
    }
    row += row < rows && !menu.notice.empty() ? 1 : 0;
    for (const std::string& line : notice) {
        canvas.put({row++, 2}, line, Role::strong);
    }
    row = std::min(row, size.rows - 1);
    if (isTyping()) {
        const std::string prompt =
            firstFitting({menu.asking + "> ", "> "}, size.cols - 3 - columnsOf(typed));
        canvas.cursor = canvas.put({row, 0}, tailOf("  " + prompt + typed, size.cols - 1));
    } else {
        const bool adjusts = menu.items[menu.cursor].adjustable;
        canvas.put({row, 2},
                   firstFitting(
                       {adjusts ? "Left, Right or Enter changes it. q leaves."
                                : "Arrows and Enter choose, or type a number or a name. q leaves.",
                        "Arrows and Enter choose. q leaves."},
                       size.cols - 2));
    }
    return canvas;
}

Flow MenuWidget::press(const Key& key) {
    const bool choosing = m_menu->asking.empty();
    if (key.kind == Key::Kind::escape && (typed.empty() || !choosing)) {
        return Flow::quit;
    }
    if (const auto choices = choosing ? movementOf(key, *m_menu) : std::nullopt) {
        typed.clear();
        moveCursor(*m_menu, *choices);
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

Flow MenuWidget::click(Position at) {
    const std::size_t row = indexOf(at.row - m_top);
    if (row >= m_shown.size() || !m_menu->items[m_shown[row]].isChoice() ||
        !m_menu->asking.empty()) {
        return Flow::stay;
    }
    m_menu->cursor = m_shown[row];
    typed.clear();
    return Flow::done;
}

} // namespace wilds
