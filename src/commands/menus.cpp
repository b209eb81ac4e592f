#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wilds {
namespace {

/// A long list comes a part at a time, so that a screen reader need not read it all.
std::optional<std::string> askByLines(const Menu& menu, const Display& display) {
    constexpr std::size_t part = 25;
    const auto keyOf = [](const Menu::Item& item) {
        return item.number + (item.number.empty() || item.name.empty() ? "" : " ") + item.name;
    };
    int keyWidth = 0;
    for (const Menu::Item& item : menu.items) {
        keyWidth = std::max(keyWidth, columnsOf(keyOf(item)) + 2);
    }
    const std::unique_ptr<Console> console = display.lineConsole();
    std::ostream& out = display.streams.out;
    out << '\n' << menu.title << (menu.corner.empty() ? "" : "    ") << menu.corner << "\n\n";
    for (std::size_t next = 0;;) {
        for (const std::size_t end = std::min(next + part, menu.items.size()); next < end; ++next) {
            const Menu::Item& item = menu.items[next];
            const std::string text =
                item.label + (item.detail.empty() ? "" : ": ") + item.detail + item.lateDetail();
            out << (text.empty() ? "" : padded(keyOf(item), keyWidth)) << text << '\n';
        }
        if (!menu.notice.empty()) {
            console->notify(menu.notice);
        }
        std::optional<std::string> text = console->askForText(
            next < menu.items.size() ? "\nWhich (a number, q, or nothing for more)? "
                                     : '\n' + menu.question + " (a number, a name or q)? ");
        if (!text || !text->empty()) {
            return text;
        }
    }
}

/// What was typed at the menu on the full screen. Nothing if the user leaves.
std::optional<std::string> askOnScreen(Menu& menu, const Display& display) {
    MenuWidget widget(menu);
    if (display.run(widget) != Flow::done) {
        return std::nullopt;
    }
    return std::string(trimmed(widget.typed));
}

} // namespace

std::optional<Pick> pickFrom(Menu& menu, const Display& display) {
    const std::optional<std::string> text =
        display.isFullScreen() ? askOnScreen(menu, display) : askByLines(menu, display);
    menu.notice.clear();
    if (!text) {
        return std::nullopt;
    }
    const std::optional<std::size_t> item = text->empty() ? menu.cursor : menu.find(*text);
    menu.cursor = item.value_or(menu.cursor);
    return Pick{item ? &menu.items[*item] : nullptr, *text};
}

std::optional<std::string> askForValue(const Menu& menu, const Option& option,
                                       const Display& display) {
    Menu form = menu;
    form.asking = menu.items[menu.cursor].label + ' ';
    form.notice = "Type " + option.accepts + '.';
    while (true) {
        const std::optional<std::string> text =
            display.isFullScreen() ? askOnScreen(form, display)
                                   : display.lineConsole()->askForText(form.notice + ' ');
        if (!text || text->empty()) {
            return std::nullopt;
        }
        if (std::optional<std::string> value = option.read(*text)) {
            return value;
        }
        form.notice = excerpt(*text) + " will not do. Type " + option.accepts + '.';
    }
}

bool offer(Menu& menu, const Display& display) {
    while (const std::optional<Pick> pick = pickFrom(menu, display)) {
        if (pick->item != nullptr) {
            if (pick->item->action) {
                pick->item->action();
            }
            return true;
        }
        menu.notice = "That is not in the list.";
    }
    return false;
}

} // namespace wilds
