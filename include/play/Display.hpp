#pragma once

#include "cli/Request.hpp"
#include "core/PlainConsole.hpp"
#include "terminal/TerminalConsole.hpp"

#include <iostream>

namespace wilds {

enum class Presentation : std::uint8_t { plain, described, fullScreen };

/// How things are shown, as suits the request and the streams. One serves a whole run of the
/// program, so that the screen stays taken from one game to the next.
class Display {
public:
    explicit Display(const Request& request, Streams streams = {std::cin, std::cout, std::cerr});

    Presentation presentation() const { return m_presentation; }
    bool isFullScreen() const { return m_presentation == Presentation::fullScreen; }
    bool usesKeys() const { return isFullScreen() && m_mode == InputMode::keys; }
    Look look() const { return m_screen.look(); }

    /// Makes a new console for that game.
    void openConsole(const GameEntry& game);
    Console& console() { return *m_console; }

    /// The rules of the game, and its commands or its keys.
    Page helpPage(const GameEntry& game) const;

    // For the full screen only.
    Screen& screen() { return m_screen; }
    TerminalConsole& terminal() { return dynamic_cast<TerminalConsole&>(*m_console); }

private:
    Presentation m_presentation;
    InputMode m_mode;
    Keyset m_keyset;
    bool m_offersKeys; ///< whether a player who types lines is yet to hear of --keys
    Screen m_screen;
    std::unique_ptr<Console> m_console;
};

} // namespace wilds
