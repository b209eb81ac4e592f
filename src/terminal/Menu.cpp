#include "terminal/Menu.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {
namespace {

/// The rows that are not items: the title and a gap, and two for a notice above the prompt.
constexpr int frameHeight = 5;

/// Moves the cursor over that many choices, or as far as there are any.
void moveCursor(Menu& menu, std::ptrdiff_t choices) {
    const std::ptrdiff_t step = choices < 0 ? -1 : 1;
    for (auto at = static_cast<std::ptrdiff_t>(menu.cursor) + step;
         choices != 0 && at >= 0 && at < std::ssize(menu.items); at += step) {
        if (menu.items[indexOf(at)].isChoice()) {
            menu.cursor = indexOf(at);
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

} // namespace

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
    canvas.put({0, std::max(size.cols - 1 - columnsOf(menu.corner), columnsOf(menu.title) + 4)},
               menu.corner);
    canvas.put({0, 2}, menu.title, Role::strong);

    const std::size_t shown =
        std::min(indexOf(std::max(size.rows - frameHeight, 1)), menu.items.size());
    const std::size_t first =
        std::min(menu.cursor - std::min(menu.cursor, shown / 2), menu.items.size() - shown);
    const auto [numberWidth, labelWidth] = menu.widths();
    int row = size.rows > frameHeight ? 2 : 0;
    for (std::size_t i = first; i < first + shown; ++i, ++row) {
        const Menu::Item& item = menu.items[i];
        const bool chosen = i == menu.cursor;
        Position at = canvas.put({row, 0}, chosen ? "> " : "  ", Role::strong);
        at = canvas.put(at, padded(item.number, numberWidth));
        at = canvas.put(at, ' ' + padded(item.label, labelWidth) + ' ',
                        chosen            ? Role::player
                        : item.isChoice() ? Role::strong
                                          : Role::plain);
        canvas.put(at, clipped(' ' + item.detail, size.cols - at.col));
    }
    row = std::min(row + 2, size.rows - 1);
    const std::string prompt = "Arrows and Enter choose, or type a number or a name. q leaves. ";
    std::vector<std::string> notice = wrapped(menu.notice, size.cols - 2);
    notice.resize(size.rows > frameHeight ? std::min<std::size_t>(notice.size(), 2) : 0);
    for (int at = row - static_cast<int>(notice.size()); const std::string& line : notice) {
        canvas.put({at++, 2}, line, Role::strong);
    }
    canvas.cursor =
        canvas.put({row, 0}, tailOf("  " + (typed.empty() ? prompt : "> " + typed), size.cols - 1));
    return canvas;
}

Flow MenuWidget::press(const Key& key) {
    if (!isTyping() && key.kind == Key::Kind::escape) {
        return Flow::quit;
    }
    if (const std::optional<std::ptrdiff_t> choices = movementOf(key, *m_menu)) {
        typed.clear();
        moveCursor(*m_menu, *choices);
        return Flow::stay;
    }
    editLine(typed, key);
    m_menu->cursor = m_menu->find(typed).value_or(m_menu->cursor);
    return key.kind == Key::Kind::enter || typed == "?" ? Flow::done : Flow::stay;
}

void MenuWidget::paste(const Key& key) {
    editLine(typed, key);
}

} // namespace wilds
