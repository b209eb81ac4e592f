#ifndef _WIN32

#include "platform/Terminal.hpp"
#include "platform/posix.hpp"
#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>

namespace wilds::platform {
namespace {

/// These are held back until we wait for input, and dealt with there rather than in a handler.
constexpr std::array deferredSignals{SIGWINCH, SIGCONT, SIGTSTP};

/// Whether the signal can be caught, and by default ends the process.
bool isFatal(int number) {
    constexpr std::array others{SIGKILL, SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU,
                                SIGCONT, SIGCHLD, SIGURG,  SIGWINCH};
#ifdef SIGINFO // the BSDs and macOS ignore two more
    if (number == SIGINFO || number == SIGIO) {
        return false;
    }
#endif
    return std::find(others.begin(), others.end(), number) == others.end();
}

bool isHandled(int number) {
    return isFatal(number) ||
           std::count(deferredSignals.begin(), deferredSignals.end(), number) > 0;
}

template <std::size_t Count>
sigset_t setOf(const std::array<int, Count>& numbers) {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : numbers) {
        sigaddset(&set, number);
    }
    return set;
}

void handle(int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK;
    sigfillset(&action.sa_mask);
    sigaction(number, &action, nullptr);
}

bool setMode(const termios& mode) {
    // Not TCSAFLUSH, which would throw away what was typed ahead.
    return retrying([&] { return tcsetattr(STDIN_FILENO, TCSANOW, &mode); }) == 0;
}

/// Lets a blocked signal act if it is pending, and returns if the process lives on.
void letThrough(int number) {
    const sigset_t only = setOf(std::array{number});
    sigprocmask(SIG_UNBLOCK, &only, nullptr);
    sigprocmask(SIG_BLOCK, &only, nullptr);
}

/// As pselect, which lets the mask's signals in and sleeps as one step, so that none slips between.
int awaitInput(std::optional<std::chrono::milliseconds> timeout, const sigset_t* mask) {
    const auto millis = timeout.value_or(std::chrono::milliseconds{}).count();
    const timespec limit{static_cast<std::time_t>(millis / 1000),
                         static_cast<long>(millis % 1000 * 1'000'000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, timeout ? &limit : nullptr, mask);
}

} // namespace

struct Terminal::State {
    static inline termios original{};
    static inline sigset_t originalMask{};
    static inline std::array<struct sigaction, NSIG> originalActions{};
    static inline volatile std::sig_atomic_t taken = 0;
    static inline volatile std::sig_atomic_t mustRedraw = 0;
    static inline volatile std::sig_atomic_t mustSuspend = 0;

    // Keys come at once and unechoed, Ctrl-V among them. Ctrl-C, Ctrl-\ and Ctrl-Z still signal.
    static constexpr tcflag_t localBits = ICANON | ECHO | IEXTEN;
    // A pasted CRLF stays recognisable, and Ctrl-S cannot freeze the screen.
    static constexpr tcflag_t inputBits = ICRNL | INLCR | IGNCR | IXON;

    static bool makeRaw() {
        termios raw = original;
        raw.c_lflag &= ~localBits;
        raw.c_iflag &= ~inputBits;
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        return setMode(raw);
    }

    /// Only the bits that we clear can tell. A kernel changes others by itself, as macOS does
    /// PENDIN.
    static bool isOurs(const termios& mode) {
        return (mode.c_lflag & localBits) == 0 && (mode.c_iflag & inputBits) == 0;
    }

    static bool take() {
        // In the background this stops us until `fg`, so we don't save the shell's own settings.
        retrying([] { return tcdrain(STDIN_FILENO); });
        termios found{};
        if (tcgetattr(STDIN_FILENO, &found) != 0) {
            return false;
        }
        // Some shells give a job back the settings that it had when it was stopped.
        const bool firstTime = original.c_cflag == 0;
        if (firstTime || !isOurs(found)) {
            original = found;
        }
        taken = 1;
        return makeRaw() && writeAll(STDOUT_FILENO, enterScreen);
    }

    /// Async-signal-safe.
    static void giveBack() {
        if (taken != 0) {
            // When a script or make started us, it stops first, and the shell may already have the
            // terminal. Touching it must not stop us then, nor undo what the shell has set.
            const sigset_t stop = setOf(std::array{SIGTTOU});
            sigset_t before;
            sigprocmask(SIG_BLOCK, &stop, &before);
            if (termios now{}; tcgetattr(STDIN_FILENO, &now) == 0 && isOurs(now)) {
                setMode(original);
            }
            // A terminal that has stopped reading must not keep us from ending.
            pollfd output{STDOUT_FILENO, POLLOUT, 0};
            if (poll(&output, 1, 1000) != 0) {
                writeAll(STDOUT_FILENO, leaveScreen);
            }
            taken = 0;
            sigprocmask(SIG_SETMASK, &before, nullptr);
        }
    }

    static void onFatal(int number) {
        giveBack();
        handle(number, SIG_DFL);
        raise(number);
        letThrough(number);
    }

    static void onDeferred(int number) {
        mustRedraw = 1;
        if (number != SIGWINCH) {
            mustSuspend = number == SIGTSTP ? 1 : 0;
        }
    }

    static void listen(int number, void (*handler)(int)) {
        struct sigaction& before = originalActions[static_cast<std::size_t>(number)];
        sigaction(number, nullptr, &before);
        if (before.sa_handler != SIG_IGN) { // as under nohup, whose wish we respect
            handle(number, handler);
        }
    }

    static void suspend() {
        sigset_t pending;
        sigpending(&pending);
        const bool resumed = sigismember(&pending, SIGCONT) != 0; // `fg` will not come again
        // The stop is held back until the terminal is given back. An `fg` meanwhile cancels it.
        handle(SIGTSTP, SIG_DFL);
        if (!resumed) {
            raise(SIGTSTP);
        }
        giveBack();
        letThrough(SIGTSTP);
        handle(SIGTSTP, onDeferred);
        take();
    }
};

bool onTerminal() {
    return isatty(STDIN_FILENO) != 0 && showsOnTerminal();
}

bool showsOnTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool complainsOnTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool speaksUtf8() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const std::string locale = environment(variable); !locale.empty()) {
            const auto has = [&](const char* name) { return locale.find(name) != locale.npos; };
            return has("UTF-8") || has("utf-8") || has("UTF8") || has("utf8");
        }
    }
    return false;
}

bool hasSmallFont() {
    return environment("TERM").starts_with("linux");
}

bool awaitLine(std::chrono::milliseconds time) {
    return awaitInput(time, nullptr) > 0;
}

Terminal::Terminal() {
    [[maybe_unused]] static const int registered = std::atexit(State::giveBack);
    const sigset_t deferred = setOf(deferredSignals);
    sigprocmask(SIG_BLOCK, &deferred, &State::originalMask);
    // A stack of its own lets the handler run after the ordinary one has overflowed.
    static std::array<char, 1U << 17U> spareStack;
    if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {};
        stack.ss_sp = spareStack.data();
        stack.ss_size = spareStack.size();
        sigaltstack(&stack, nullptr);
    }
    for (int number = 1; number < NSIG; ++number) {
        if (isHandled(number)) {
            State::listen(number, isFatal(number) ? State::onFatal : State::onDeferred);
        }
    }
    if (!State::take()) {
        State::giveBack();
        throw std::runtime_error("cannot set up the terminal; try --plain");
    }
}

Terminal::~Terminal() {
    State::giveBack();
    for (int number = 1; number < NSIG; ++number) {
        if (isHandled(number)) {
            sigaction(number, &State::originalActions[static_cast<std::size_t>(number)], nullptr);
        }
    }
    sigprocmask(SIG_SETMASK, &State::originalMask, nullptr);
}

WindowSize Terminal::size() const {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) {
        return {};
    }
    return {size.ws_row, size.ws_col};
}

bool Terminal::write(std::string_view bytes) const {
    return writeAll(STDOUT_FILENO, bytes);
}

Terminal::Event Terminal::wait(std::optional<std::chrono::milliseconds> timeout) const {
    while (State::mustRedraw == 0) {
        const int ready = awaitInput(timeout, &State::originalMask);
        if (ready == 0) {
            return {Event::Kind::timeout};
        }
        char byte = 0;
        const ssize_t count = ready > 0 ? read(STDIN_FILENO, &byte, 1) : -1;
        if (count == 1) {
            return {Event::Kind::byte, byte};
        }
        if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            return {Event::Kind::closed};
        }
    }
    if (State::mustSuspend != 0) {
        State::suspend();
    } else {
        State::makeRaw(); // after a SIGSTOP, the shell may have put its own settings back
    }
    State::mustRedraw = 0;
    State::mustSuspend = 0;
    return {Event::Kind::redraw};
}

} // namespace wilds::platform

#endif
