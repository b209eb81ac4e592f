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

constexpr std::array fatalSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGABRT, SIGSEGV, SIGBUS,
                                  SIGFPE, SIGILL, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

/// These are held back until we wait for input, and dealt with there rather than in a handler.
constexpr std::array deferredSignals{SIGWINCH, SIGCONT, SIGTSTP};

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
    sigfillset(&action.sa_mask);
    sigaction(number, &action, nullptr);
}

bool setMode(const termios& mode) {
    // Not TCSAFLUSH, which would throw away what was typed ahead.
    return retrying([&] { return tcsetattr(STDIN_FILENO, TCSANOW, &mode); }) == 0;
}

/// Raises a signal with its default action, and returns if the process lives on.
void raiseByDefault(int number) {
    const sigset_t only = setOf(std::array{number});
    handle(number, SIG_DFL);
    raise(number);
    sigprocmask(SIG_UNBLOCK, &only, nullptr);
    sigprocmask(SIG_BLOCK, &only, nullptr);
}

} // namespace

struct Terminal::State {
    static inline termios original{};
    static inline sigset_t originalMask{};
    static inline std::array<struct sigaction, NSIG> originalActions{};
    static inline volatile std::sig_atomic_t taken = 0;
    static inline volatile std::sig_atomic_t mustRedraw = 0;
    static inline volatile std::sig_atomic_t mustSuspend = 0;

    static bool makeRaw() {
        termios raw = original;
        // Keys come at once and unechoed, Ctrl-V among them. Ctrl-C, Ctrl-\ and Ctrl-Z still
        // signal.
        raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | IEXTEN);
        // A pasted CRLF stays recognisable, and Ctrl-S cannot freeze the screen.
        raw.c_iflag &= ~static_cast<tcflag_t>(ICRNL | INLCR | IGNCR | IXON);
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        return setMode(raw);
    }

    static bool take() {
        // In the background this stops us until `fg`, so we don't save the shell's own settings.
        retrying([] { return tcdrain(STDIN_FILENO); });
        if (tcgetattr(STDIN_FILENO, &original) != 0) {
            return false;
        }
        taken = 1;
        return makeRaw() && writeAll(STDOUT_FILENO, enterScreen);
    }

    /// Async-signal-safe.
    static void giveBack() {
        if (taken != 0) {
            setMode(original);
            // A terminal that has stopped reading must not keep us from ending.
            pollfd output{STDOUT_FILENO, POLLOUT, 0};
            if (poll(&output, 1, 1000) != 0) {
                writeAll(STDOUT_FILENO, leaveScreen);
            }
            taken = 0;
        }
    }

    static void onFatal(int number) {
        giveBack();
        raiseByDefault(number);
    }

    static void onDeferred(int number) { (number == SIGTSTP ? mustSuspend : mustRedraw) = 1; }

    static void listen(int number, void (*handler)(int)) {
        struct sigaction& before = originalActions[static_cast<std::size_t>(number)];
        sigaction(number, nullptr, &before);
        if (before.sa_handler != SIG_IGN) { // as under nohup, whose wish we respect
            handle(number, handler);
        }
    }

    static void suspend() {
        giveBack();
        raiseByDefault(SIGTSTP);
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

Terminal::Terminal() {
    [[maybe_unused]] static const int registered = std::atexit(State::giveBack);
    const sigset_t deferred = setOf(deferredSignals);
    sigprocmask(SIG_BLOCK, &deferred, &State::originalMask);
    for (const int number : fatalSignals) {
        State::listen(number, State::onFatal);
    }
    for (const int number : deferredSignals) {
        State::listen(number, State::onDeferred);
    }
    if (!State::take()) {
        State::giveBack();
        throw std::runtime_error("cannot set up the terminal; try --plain");
    }
}

Terminal::~Terminal() {
    State::giveBack();
    const auto restore = [](int number) {
        sigaction(number, &State::originalActions[static_cast<std::size_t>(number)], nullptr);
    };
    std::for_each(fatalSignals.begin(), fatalSignals.end(), restore);
    std::for_each(deferredSignals.begin(), deferredSignals.end(), restore);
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
    const auto millis = timeout.value_or(std::chrono::milliseconds{}).count();
    const timespec limit{static_cast<std::time_t>(millis / 1000),
                         static_cast<long>(millis % 1000 * 1'000'000)};
    while (State::mustRedraw == 0 && State::mustSuspend == 0) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        // pselect lets the deferred signals in and sleeps as one step, so none slips between.
        const int ready = pselect(STDIN_FILENO + 1, &input, nullptr, nullptr,
                                  timeout ? &limit : nullptr, &State::originalMask);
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
