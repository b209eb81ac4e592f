#include "play/Display.hpp"

#include "cli/help.hpp"
#include "core/DescribingConsole.hpp"
#include "platform/process.hpp"
#include "play/JsonConsole.hpp"

#include <thread>

namespace wilds {
namespace {

Look lookFor(const Request& request) {
    const bool colourless = request.colour == ColourUse::automatic
                                ? !platform::environment("NO_COLOR").empty()
                                : request.colour == ColourUse::never;
    const Palette palette = platform::has256Colours() ? Palette::rich : Palette::basic;
    const bool utf8 = platform::speaksUtf8();
    const bool graphics = utf8 && !request.ascii && !request.describe;
    // We can only guess at the font, and whoever asks for pictures knows better.
    const bool smallFont =
        !request.pictures && platform::showsOnTerminal() && platform::hasSmallFont();
    return {.palette = colourless ? Palette::none : palette,
            .utf8 = utf8,
            .graphics = graphics,
            .fineGraphics = !smallFont,
            .pictures = request.pictures && graphics};
}

/// Whoever comes to a game by way of a screen that takes single keys goes on with them.
InputMode modeFor(const Request& request) {
    const Command::Id id = request.command->id;
    const bool cameByKeys = request.watch || (id != Command::Id::play && id != Command::Id::resume);
    const bool keys =
        request.keys.value_or(cameByKeys) && request.presentation() == Presentation::fullScreen;
    return keys ? InputMode::keys : InputMode::lines;
}

} // namespace

Display::Display(const Request& request, Screen& shared, Streams standard)
    : screen(shared), streams(standard), presentation(request.presentation()),
      look(lookFor(request)), mode(modeFor(request)), keyset(request.keyset), m_request(&request) {}

Page Display::helpPage(const GameEntry& game) const {
    return helpPage({game.title, game.rules}, mode == InputMode::keys
                                                  ? Keymap(keyset, game.keys).allRows()
                                                  : commandRows(game));
}

Page Display::helpPage(const Page& rules, const std::vector<HelpRow>& rows) const {
    constexpr int unwrapped = 1000; // the pager fits it to the window
    const std::string text =
        rules.text + "\n\n" + tabulated(rows, isFullScreen() ? unwrapped : pageWidth);
    return {rules.title, isFullScreen() ? text : asPage(text)};
}

std::unique_ptr<TerminalConsole> Display::terminalConsole(const GameEntry& game) const {
    Scene scene;
    scene.backdrop = {game.title, game.rules};
    scene.goal = game.goal;
    scene.story = game.story;
    scene.controls = game.controls;
    return std::make_unique<TerminalConsole>(screen, look, std::move(scene),
                                             LineEditor(mode, {keyset, game.keys}));
}

std::unique_ptr<Console> Display::lineConsole() const {
    screen.release();
    if (presentation == Presentation::json) {
        return std::make_unique<JsonConsole>(streams);
    }
    const bool described = presentation == Presentation::described;
    auto console = described ? std::make_unique<DescribingConsole>(streams)
                             : std::make_unique<PlainConsole>(streams, Commands::understood);
    if (platform::showsOnTerminal()) {
        const std::chrono::milliseconds pace{described ? 2000 : 250};
        console->setPause([pace, listens = m_request->hasPerson()] {
            if (listens) {
                return platform::awaitLine(pace);
            }
            std::this_thread::sleep_for(pace);
            return false;
        });
    }
    return console;
}

std::unique_ptr<Console> Display::consoleFor(const GameEntry& game) const {
    std::unique_ptr<Console> console = isFullScreen() ? terminalConsole(game) : lineConsole();
    if (m_request->hasPerson()) { // a pipe is refused whatever the assignment refuses
        for (const KeyBinding& command : Keymap(keyset, game.keys).commands()) {
            console->abbreviate(command.keys.front(), command.text);
        }
    }
    return console;
}

} // namespace wilds
