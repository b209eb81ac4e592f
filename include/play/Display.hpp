#pragma once

#include "cli/Request.hpp"
#include "core/PlainConsole.hpp"
#include "terminal/Menu.hpp"
#include "terminal/TerminalConsole.hpp"

#include <iostream>

namespace wilds {

enum class Presentation : std::uint8_t { plain, described, fullScreen, json };

/// How things are shown, as suits the request and the streams. One serves a whole run of the
/// program, so that the screen stays taken from the home screen to a game and back.
class Display {
public:
    explicit Display(const Request& request, Streams streams = {std::cin, std::cout, std::cerr});

    /// Suits the display to another request, and says which of its options have no effect.
    void serve(const Request& request);

    Presentation presentation() const { return m_presentation; }
    bool isFullScreen() const { return m_presentation == Presentation::fullScreen; }
    Look look() const { return m_screen.look(); }

    /// Makes the console ready for that game.
    void openConsole(const GameEntry& game);
    Console& console() { return *m_console; }
    /// Ends the console's game.
    void close(const Parting& parting);

    /// The rules of the game, and its commands or its keys.
    Page helpPage(const GameEntry& game) const;

    /// A command's output: a page over the home screen, and otherwise the text as it is.
    void showText(const Page& page);
    /// A line that is no part of the output.
    void remark(const std::string& line);
    void reportSkipped(const std::vector<std::string>& files);

    /// Nothing if the user leaves.
    std::optional<Pick> pickFrom(Menu& menu);

    /// Between these two, the full screen is kept, and what is worth keeping is printed at the end.
    void enterHome() { m_atHome = true; }
    void leaveHome();

    // For the full screen only.
    Screen& screen() { return m_screen; }
    TerminalConsole& terminal() { return dynamic_cast<TerminalConsole&>(*m_console); }

private:
    bool keepsScreen() const { return m_atHome && isFullScreen(); }
    std::optional<Pick> pickByLines(const Menu& menu);

    Streams m_streams;
    Screen m_screen{{}};
    std::unique_ptr<Console> m_console;
    Presentation m_presentation = Presentation::plain;
    InputMode m_mode = InputMode::lines;
    Keyset m_keyset = Keyset::udlr;

    bool m_atHome = false;
    std::string m_remarks;                ///< for the next full screen
    std::vector<std::string> m_keepsakes; ///< lines to print when the home screen is left
};

} // namespace wilds
