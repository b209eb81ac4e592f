#pragma once

#include "cli/Request.hpp"
#include "core/PlainConsole.hpp"
#include "terminal/TerminalConsole.hpp"

namespace wilds {

/// How one request is shown, as suits its options and the terminal.
class Display {
public:
    /// The screen outlives requests, so that it stays taken from the home screen to a game and
    /// back. The request must outlive the display.
    Display(const Request& request, Screen& shared, Streams standard);

    bool isFullScreen() const { return presentation == Presentation::fullScreen; }

    /// The rules of the game, and its commands or its keys.
    Page helpPage(const GameEntry& game) const;
    /// Any rules, with those rows in a table under them.
    Page helpPage(const Page& rules, const std::vector<HelpRow>& rows) const;

    /// The one that suits the presentation.
    std::unique_ptr<Console> consoleFor(const GameEntry& game) const;

    /// For the full screen.
    Flow run(Widget& widget) const { return screen.run(widget, look); }

    /// For any other presentation. It gives the screen back.
    std::unique_ptr<Console> lineConsole() const;

    Screen& screen;
    const Streams streams;
    const Presentation presentation;
    const Look look;
    const InputMode mode;
    const Keyset keyset;

private:
    std::unique_ptr<TerminalConsole> terminalConsole(const GameEntry& game) const;

    const Request* m_request;
};

} // namespace wilds
