#ifdef _WIN32

#include "platform/Terminal.hpp"
#include "platform/process.hpp"
#include "platform/windows.hpp"

#include <atomic>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <utility>

#include <conio.h>

namespace wilds::platform {

struct Terminal::State {
    static inline DWORD originalMode = 0;
    static inline std::atomic<bool> taken = false;
    static inline std::string unread;
    static inline std::wstring halfCharacter;

    static HANDLE input() { return GetStdHandle(STD_INPUT_HANDLE); }

    static void giveBack() {
        if (taken.exchange(false)) {
            SetConsoleMode(input(), originalMode);
            writeConsole(STD_OUTPUT_HANDLE, leaveScreen);
        }
    }

    /// Ctrl-C, Ctrl-Break or a closed window. The default handler then ends the process.
    static BOOL WINAPI onControl(DWORD /*event*/) {
        giveBack();
        return FALSE;
    }

    /// Spells a key press as a terminal would, so that one decoder serves every system.
    static std::string bytesOf(const KEY_EVENT_RECORD& key) {
        const std::map<WORD, std::string> endings{
            {VK_UP, "A"},    {VK_DOWN, "B"},    {VK_RIGHT, "C"},  {VK_LEFT, "D"},
            {VK_HOME, "H"},  {VK_END, "F"},     {VK_PRIOR, "5~"}, {VK_NEXT, "6~"},
            {VK_CLEAR, "E"}, {VK_INSERT, "2~"}, {VK_DELETE, "3~"}};
        if (endings.contains(key.wVirtualKeyCode)) {
            const bool arrow = key.wVirtualKeyCode >= VK_LEFT && key.wVirtualKeyCode <= VK_DOWN;
            const bool shifted = (key.dwControlKeyState & SHIFT_PRESSED) != 0;
            return (arrow && shifted ? "\x1B[1;2" : "\x1B[") + endings.at(key.wVirtualKeyCode);
        }
        // Alt and a letter is not that letter. With Ctrl as well it is AltGr, which types.
        const bool alt = (key.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0;
        const bool ctrl = (key.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
        if (key.uChar.UnicodeChar == 0 || (alt && !ctrl)) {
            return "";
        }
        halfCharacter += key.uChar.UnicodeChar;
        return IS_HIGH_SURROGATE(key.uChar.UnicodeChar)
                   ? ""
                   : narrowed(std::exchange(halfCharacter, {}));
    }
};

bool onTerminal() {
    return isConsole(STD_INPUT_HANDLE) && showsOnTerminal();
}

bool showsOnTerminal() {
    return isConsole(STD_OUTPUT_HANDLE);
}

bool complainsOnTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

bool speaksUtf8() {
    return true;
}

/// Windows Terminal and the terminals of editors name themselves. The classic console does not.
bool hasSmallFont() {
    return environment("WT_SESSION").empty() && environment("TERM_PROGRAM").empty();
}

/// A console shows what is typed only while it is being read, so the first key is enough.
bool awaitLine(std::chrono::milliseconds time) {
    constexpr std::chrono::milliseconds slice{25};
    for (; time.count() > 0 && _kbhit() == 0; time -= slice) {
        Sleep(static_cast<DWORD>(slice.count()));
    }
    return _kbhit() != 0;
}

Terminal::Terminal() {
    [[maybe_unused]] static const int registered = std::atexit(State::giveBack);
    // No line editing and no echo. Ctrl-C still interrupts, and a resize is reported.
    constexpr DWORD cooked = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
    if (GetConsoleMode(State::input(), &State::originalMode) == 0 ||
        SetConsoleMode(State::input(), (State::originalMode & ~cooked) | ENABLE_PROCESSED_INPUT |
                                           ENABLE_WINDOW_INPUT) == 0) {
        throw std::runtime_error("cannot set up the console; try --plain");
    }
    State::taken = true;
    SetConsoleCtrlHandler(State::onControl, TRUE);
    write(enterScreen);
}

Terminal::~Terminal() {
    State::giveBack();
    SetConsoleCtrlHandler(State::onControl, FALSE);
}

WindowSize Terminal::size() const {
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info) == 0) {
        return {};
    }
    const SMALL_RECT window = info.srWindow;
    return {window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

bool Terminal::write(std::string_view bytes) const {
    return State::taken && writeConsole(STD_OUTPUT_HANDLE, bytes);
}

Terminal::Event Terminal::wait(std::optional<std::chrono::milliseconds> timeout) const {
    while (State::unread.empty()) {
        const DWORD limit = timeout ? static_cast<DWORD>(timeout->count()) : INFINITE;
        if (WaitForSingleObject(State::input(), limit) == WAIT_TIMEOUT) {
            return {Event::Kind::timeout};
        }
        INPUT_RECORD record;
        DWORD count = 0;
        if (ReadConsoleInputW(State::input(), &record, 1, &count) == 0 || count == 0) {
            return {Event::Kind::closed};
        }
        if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) {
            return {Event::Kind::redraw};
        }
        if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown != 0) {
            for (WORD press = 0; press < record.Event.KeyEvent.wRepeatCount; ++press) {
                State::unread += State::bytesOf(record.Event.KeyEvent);
            }
        }
    }
    const char byte = State::unread.front();
    State::unread.erase(0, 1);
    return {Event::Kind::byte, byte};
}

} // namespace wilds::platform

#endif
