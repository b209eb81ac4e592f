#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wilds::platform {

/// Whether standard input and standard output are both terminals.
bool onTerminal();

/// Whether standard output is a terminal.
bool showsOnTerminal();

/// Whether standard error is a terminal.
bool complainsOnTerminal();

/// Whether the terminal expects UTF-8.
bool speaksUtf8();

/// Whether its font may lack emoji and parts of blocks, as in the Linux console and in Windows'
/// classic one.
bool hasSmallFont();

/// Waits until a line is being entered at the terminal on standard input. False if that time passes
/// first.
bool awaitLine(std::chrono::milliseconds time);

struct WindowSize {
    int rows = 24;
    int cols = 80;

    bool holds(WindowSize other) const { return rows >= other.rows && cols >= other.cols; }
};

/// The terminal on its second screen, with keys arriving unechoed as they are pressed. It is given
/// back on destruction, on exit(), on a fatal signal, and while the process is suspended.
/// Only one may exist at a time.
class Terminal {
public:
    struct Event {
        enum class Kind : std::uint8_t { byte, timeout, redraw, closed };

        Kind kind;
        char byte = 0;
    };

    /// Throws std::runtime_error if the terminal cannot be set up.
    Terminal();
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    WindowSize size() const;

    /// False if the terminal is gone.
    bool write(std::string_view bytes) const;

    /// Sleeps until something happens. It takes one byte at a time, so that whatever was typed
    /// beyond the end of the game is left for the next reader.
    Event wait(std::optional<std::chrono::milliseconds> timeout) const;

private:
    /// The second screen, with pasted text marked as such, and a mouse wheel that sends no arrows.
    /// Terminals that lack mode 1007 send none only if they are asked to report the mouse.
    static constexpr std::string_view enterScreen =
        "\x1B[?1049h\x1B[?2004h\x1B[?1007s\x1B[?1007l\x1B[?1000h\x1B[?1006h";
    /// It clears first, for terminals with only one screen. The wheel is turned on before its
    /// setting is restored, for terminals that could not save it.
    static constexpr std::string_view leaveScreen =
        "\x1B[m\x1B[?1006l\x1B[?1000l\x1B[?1007h\x1B[?1007r\x1B[?2004l\x1B[H\x1B[J\x1B[?1049l";

    /// What a signal handler needs, and so is shared by the whole process.
    struct State;
};

} // namespace wilds::platform
