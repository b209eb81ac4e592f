#include "play/Display.hpp"

#include "cli/help.hpp"
#include "core/DescribingConsole.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "platform/process.hpp"
#include "play/JsonConsole.hpp"

namespace wilds {
namespace {

Presentation presentationFor(const Request& request) {
    if (request.json) {
        return Presentation::json;
    }
    if (request.describe) {
        return Presentation::described;
    }
    const bool capable = platform::onTerminal() && platform::understandsEscapes();
    return capable && !request.plain ? Presentation::fullScreen : Presentation::plain;
}

Look lookFor(const Request& request) {
    const bool colourless = request.colour == ColourUse::automatic
                                ? !platform::environment("NO_COLOR").empty()
                                : request.colour == ColourUse::never;
    const Palette palette = platform::has256Colours() ? Palette::rich : Palette::basic;
    const bool utf8 = platform::speaksUtf8();
    return {colourless ? Palette::none : palette, utf8,
            utf8 && !request.ascii && !request.describe};
}

/// Why an option on the command line changes nothing here. Empty if it does its job.
std::string_view futility(const Flag& flag, const Request& request, Presentation presentation) {
    const std::string_view name = flag.option->name;
    if (!flag.on || flag.isDefault || flag.owner != nullptr) {
        return "";
    }
    if (request.check && name != "check") {
        return "with --check";
    }
    if (name == "save" && !request.record && !platform::onTerminal()) {
        return "without a terminal; --record works anywhere";
    }
    const bool wantsScreen = hasWord("keys keyset", name) || flag.value == "always";
    return wantsScreen && presentation != Presentation::fullScreen ? "without the full screen" : "";
}

} // namespace

Display::Display(const Request& request, Streams streams) : m_streams(streams) {
    serve(request);
}

void Display::serve(const Request& request) {
    m_presentation = presentationFor(request);
    m_keyset = request.keyset;
    m_screen.setLook(lookFor(request));
    // Whoever came by way of a screen that takes single keys goes on with them.
    const bool cameByKeys =
        m_atHome || request.fromHome() || request.watch || request.command->viewer;
    const bool keys = request.keys || (cameByKeys && !request.declines("keys"));
    m_mode = keys && isFullScreen() ? InputMode::keys : InputMode::lines;

    if (m_presentation == Presentation::json) {
        m_screen.release();
        m_console = std::make_unique<JsonConsole>(m_streams);
    } else if (!isFullScreen()) {
        m_screen.release();
        const bool described = m_presentation == Presentation::described;
        auto console = described ? std::make_unique<DescribingConsole>(m_streams)
                                 : std::make_unique<PlainConsole>(m_streams, Commands::understood);
        if (platform::showsOnTerminal()) {
            console->setPace(std::chrono::milliseconds{described ? 2000 : 250});
        }
        m_console = std::move(console);
    } else if (!keys && !request.declines("keys")) {
        m_remarks = "With --keys, one key press is a whole move.";
    }
    if (m_atHome && request.fromHome()) {
        return; // it has had its say
    }
    for (const std::string& line : request.overridden) {
        remark(line);
    }
    for (const Flag& flag : request.flags) {
        const std::string_view cause = futility(flag, request, m_presentation);
        if (!cause.empty() && !request.fromHome()) {
            remark(flag.spelling() + " has no effect " + std::string(cause) + '.');
        }
    }
}

void Display::openConsole(const GameEntry& game) {
    if (!isFullScreen()) {
        return; // a line console holds nothing of a game
    }
    Scene scene;
    scene.backdrop = {std::string(game.name), game.rules};
    scene.controls = controlRows(game.controls);
    m_console = std::make_unique<TerminalConsole>(m_screen, std::move(scene),
                                                  LineEditor(m_mode, {m_keyset, game.keys}));
    m_console->notify(std::exchange(m_remarks, {}));
}

void Display::close(const Parting& parting) {
    if (!keepsScreen()) {
        m_console->close(parting);
        return;
    }
    m_remarks = parting.trouble.empty() ? parting.share : parting.trouble;
    for (const std::string& line : {parting.trouble, parting.share}) {
        if (!line.empty() && std::count(m_keepsakes.begin(), m_keepsakes.end(), line) == 0) {
            m_keepsakes.push_back(line);
        }
    }
}

void Display::leaveHome() {
    m_atHome = false;
    m_screen.release();
    for (const std::string& line : std::exchange(m_keepsakes, {})) {
        m_streams.out << line << '\n';
    }
}

Page Display::helpPage(const GameEntry& game) const {
    const std::vector<HelpRow> rows =
        m_mode == InputMode::keys ? Keymap(m_keyset, game.keys).allRows() : commandRows(game);
    return {std::string(game.name), game.rules + "\n\n" + tabulated(rows)};
}

void Display::showText(const Page& page) {
    if (keepsScreen()) {
        showPage(m_screen, page);
    } else {
        m_streams.out << page.text;
    }
}

void Display::remark(const std::string& line) {
    if (keepsScreen()) {
        m_remarks = line;
    } else {
        m_streams.err << line + '\n';
    }
}

void Display::reportSkipped(const std::vector<std::string>& files) {
    for (const std::string& file : files) {
        remark("Skipped " + file);
    }
}

std::optional<Pick> Display::pickFrom(Menu& menu) {
    if (!isFullScreen()) {
        return pickByLines(menu);
    }
    const std::string remarks = std::exchange(m_remarks, {});
    menu.notice = menu.notice.empty() ? remarks : menu.notice;
    return wilds::pickFrom(menu, m_screen);
}

/// A long list comes a part at a time, so that a screen reader need not read it all.
std::optional<Pick> Display::pickByLines(const Menu& menu) {
    constexpr std::size_t part = 25;
    const auto keyOf = [](const Menu::Item& item) {
        return item.number + (item.number.empty() || item.name.empty() ? "" : " ") + item.name;
    };
    int keyWidth = 0;
    for (const Menu::Item& item : menu.items) {
        keyWidth = std::max(keyWidth, columnsOf(keyOf(item)) + 2);
    }
    m_streams.out << '\n'
                  << menu.title << (menu.corner.empty() ? "" : "    ") << menu.corner << "\n\n";
    for (std::size_t next = 0;;) {
        for (const std::size_t end = std::min(next + part, menu.items.size()); next < end; ++next) {
            const Menu::Item& item = menu.items[next];
            const std::string text = item.label + (item.detail.empty() ? "" : ": ") + item.detail;
            m_streams.out << (text.empty() ? "" : padded(keyOf(item), keyWidth)) << text << '\n';
        }
        if (!menu.notice.empty()) {
            m_console->notify(menu.notice);
        }
        const std::optional<std::string> text = m_console->askForText(
            next < menu.items.size() ? "\nWhich (a number, q, or nothing for more)? "
                                     : '\n' + menu.question + " (a number, a name or q)? ");
        if (!text) {
            return std::nullopt;
        }
        if (!text->empty()) {
            return Pick{menu.find(*text), *text};
        }
    }
}

} // namespace wilds
