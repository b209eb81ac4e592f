#include "play/Display.hpp"

#include "cli/help.hpp"
#include "core/DescribingConsole.hpp"
#include "platform/process.hpp"

namespace wilds {
namespace {

Presentation presentationFor(const Request& request) {
    if (request.describe) {
        return Presentation::described;
    }
    const bool capable = platform::onTerminal() && platform::understandsEscapes();
    return capable && !request.plain ? Presentation::fullScreen : Presentation::plain;
}

Palette paletteFor(const Request& request) {
    const bool unwanted = request.colour == ColourUse::automatic
                              ? !platform::environment("NO_COLOR").empty()
                              : request.colour == ColourUse::never;
    if (unwanted) {
        return Palette::none;
    }
    return platform::has256Colours() ? Palette::rich : Palette::basic;
}

} // namespace

Display::Display(const Request& request, Streams streams)
    : m_presentation(presentationFor(request)),
      m_mode(request.keys || request.watch ? InputMode::keys : InputMode::lines),
      m_keyset(request.keyset),
      m_offersKeys(!request.keys && !request.watch && !request.declines("keys")),
      m_screen(
          {paletteFor(request), platform::speaksUtf8(), platform::speaksUtf8() && !request.ascii}) {
    if (!isFullScreen()) {
        const bool described = m_presentation == Presentation::described;
        auto console = described ? std::make_unique<DescribingConsole>(streams)
                                 : std::make_unique<PlainConsole>(streams, Commands::understood);
        if (platform::showsOnTerminal()) {
            console->setPace(std::chrono::milliseconds{described ? 2000 : 250});
        }
        m_console = std::move(console);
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
    if (std::exchange(m_offersKeys, false)) {
        m_console->notify("With --keys, one key press is a whole move.");
    }
}

Page Display::helpPage(const GameEntry& game) const {
    const std::vector<HelpRow> rows =
        usesKeys() ? Keymap(m_keyset, game.keys).allRows() : commandRows(game);
    return {std::string(game.name), game.rules + "\n\n" + tabulated(rows)};
}

} // namespace wilds
