#include "platform/Child.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace wilds::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
constexpr auto patience = 30s;

void shut(int& descriptor) {
    if (descriptor >= 0) {
        close(descriptor);
        descriptor = -1;
    }
}

int ours(int descriptor) {
    if (descriptor < 0 || fcntl(descriptor, F_SETFD, FD_CLOEXEC) < 0) {
        throw std::runtime_error("cannot open a pipe or a terminal");
    }
    return descriptor;
}

void makePipe(int& reading, int& writing) {
    std::array<int, 2> ends{-1, -1};
    const bool made = pipe(ends.data()) == 0;
    reading = ours(made ? ends[0] : -1);
    writing = ours(ends[1]);
}

/// Without the bits that a kernel sets and clears by itself.
std::string settingsOf(int terminal) {
    termios mode{};
    if (tcgetattr(terminal, &mode) != 0) {
        throw std::runtime_error("cannot read the terminal's settings");
    }
    mode.c_lflag &= ~static_cast<tcflag_t>(PENDIN | FLUSHO);
    return std::to_string(mode.c_iflag) + ' ' + std::to_string(mode.c_oflag) + ' ' +
           std::to_string(mode.c_lflag) + std::string(std::begin(mode.c_cc), std::end(mode.c_cc));
}

/// Starts a process that leads a session on the terminal, as a login shell does, and runs the
/// program in the foreground. macOS revokes a terminal when its session's leader ends, so this one
/// reports the program's id and then its status, and stays until the test lets go of `reports`.
void leadSession(int terminal, int reports) {
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    std::signal(SIGTTOU, SIG_IGN);
    std::signal(SIGHUP, SIG_IGN);
    const pid_t program = fork();
    if (program == 0) {
        setpgid(0, 0);
        tcsetpgrp(terminal, getpid());
        return;
    }
    for (int descriptor = 0; descriptor < FD_SETSIZE; ++descriptor) {
        if (descriptor != terminal && descriptor != reports) {
            close(descriptor);
        }
    }
    const auto report = [&](int value) { return write(reports, &value, sizeof value) > 0; };
    int status = 0;
    if (report(program) && waitpid(program, &status, 0) == program && report(status)) {
        pollfd released{reports, POLLIN, 0};
        poll(&released, 1, -1);
    }
    _exit(0);
}

/// The next number from leadSession, if it comes in time.
std::optional<int> reportFrom(int reports, std::chrono::milliseconds timeout) {
    pollfd ready{reports, POLLIN, 0};
    int value = 0;
    if (poll(&ready, 1, static_cast<int>(timeout.count())) <= 0 ||
        read(reports, &value, sizeof value) <= 0) {
        return std::nullopt;
    }
    return value;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        pointers[i] = words[i].data();
    }
    return pointers;
}

[[noreturn]] void become(const Launch& launch, const std::array<int, 3>& streams) {
    dup2(streams[0], STDIN_FILENO);
    dup2(streams[1], STDOUT_FILENO);
    dup2(streams[2], STDERR_FILENO);
    if (launch.output == Launch::Output::closed) {
        close(STDOUT_FILENO);
    } else if (launch.output == Launch::Output::discarded) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    }
    if (launch.nonBlocking) {
        fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
        fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
    }
    for (int number = 1; number < NSIG; ++number) {
        std::signal(number, SIG_DFL);
    }
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    if (launch.largestFile) {
        const auto bytes = static_cast<rlim_t>(*launch.largestFile);
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    std::vector<std::string> command = launch.command;
    if (command[0].find('/') == std::string::npos) {
        command[0].insert(0, WILDS_BUILD_DIR "/");
    }
    auto variables = launch.environment;
    variables.emplace("TERM", launch.terminal ? "xterm" : "dumb");
    variables.emplace("WILDS_CLOCK", std::to_string(testClock));
    variables.emplace("TZ", "UTC0");
    variables.emplace("PATH", WILDS_BUILD_DIR ":/usr/bin:/bin");
    std::vector<std::string> environment;
    environment.reserve(variables.size());
    for (const auto& [name, value] : variables) {
        environment.push_back(std::string(name).append("=").append(value));
    }
    execve(command[0].c_str(), pointersTo(command).data(), pointersTo(environment).data());
    _exit(127);
}

} // namespace

Child::Child(const Launch& launch) {
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 3> streams{};
    std::array<int, 2> reports{-1, -1};
    if (launch.terminal) {
        m_out = ours(posix_openpt(O_RDWR | O_NOCTTY));
        grantpt(m_out);
        unlockpt(m_out);
        m_in = ours(dup(m_out));
        m_terminal = ours(open(ptsname(m_out), O_RDWR | O_NOCTTY));
        m_settings = settingsOf(m_terminal);
        resize(*launch.terminal);
        setPendingInput(launch.pendingInput);
        streams.fill(m_terminal);
        socketpair(AF_UNIX, SOCK_STREAM, 0, reports.data());
        m_reports = ours(reports[0]);
        ours(reports[1]);
    } else {
        makePipe(streams[0], m_in);
        makePipe(m_out, streams[1]);
        makePipe(m_err, streams[2]);
    }
    if (launch.output == Launch::Output::unread) {
        shut(m_out);
    }
    fcntl(m_in, F_SETFL, O_NONBLOCK);
    m_pid = fork();
    if (m_pid == 0) {
        if (launch.terminal) {
            leadSession(m_terminal, reports[1]);
        } else {
            setsid();
        }
        become(launch, streams);
    }
    if (launch.terminal) {
        shut(reports[1]);
        m_leader = std::exchange(m_pid, reportFrom(m_reports, patience).value_or(-1));
    } else {
        for (int& stream : streams) {
            shut(stream);
        }
    }
    if (m_pid < 0) {
        throw std::runtime_error("cannot start a process");
    }
}

Child::~Child() {
    signal(SIGKILL);
    for (int* descriptor : {&m_in, &m_out, &m_err, &m_terminal, &m_reports}) {
        shut(*descriptor);
    }
    if (const int child = m_leader > 0 ? m_leader : m_pid; child > 0) {
        waitpid(child, nullptr, 0);
    }
}

/// Moves whatever can be moved. False if nothing could within the time.
bool Child::pump(std::chrono::milliseconds timeout) {
    std::array<pollfd, 3> watched{
        {{m_pending.empty() ? -1 : m_in, POLLOUT, 0}, {m_out, POLLIN, 0}, {m_err, POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), static_cast<int>(timeout.count())) <= 0) {
        return false;
    }
    if (watched[0].revents != 0) {
        const auto sent = write(m_in, m_pending.data(), m_pending.size());
        if (sent >= 0 || errno != EAGAIN) {
            m_pending.remove_prefix(sent < 0 ? m_pending.size() : static_cast<std::size_t>(sent));
        }
    }
    const auto receive = [](const pollfd& ready, int& from, std::string& text) {
        std::array<char, 65536> buffer;
        const auto count = ready.revents != 0 ? read(from, buffer.data(), buffer.size()) : 0;
        if (count > 0) {
            text.append(buffer.data(), static_cast<std::size_t>(count));
        } else if (ready.revents != 0 && (count == 0 || errno != EAGAIN)) {
            shut(from);
        }
    };
    m_lastOutput = watched[1].revents != 0 ? Clock::now() : m_lastOutput;
    receive(watched[1], m_out, m_result.out);
    receive(watched[2], m_err, m_result.err);
    return true;
}

void Child::send(std::string_view input) {
    for (m_pending = input; !m_pending.empty();) {
        if (!pump(patience)) {
            throw std::runtime_error("the program does not read its input");
        }
    }
}

void Child::await(const std::function<bool()>& done) {
    const auto deadline = Clock::now() + patience;
    while (!done()) {
        if (m_out < 0 || Clock::now() > deadline) {
            throw std::runtime_error("waited in vain after: " + m_result.out + m_result.err);
        }
        pump(5ms);
    }
}

void Child::await(std::string_view text) {
    await([&] { return out().find(text, m_awaited) != std::string::npos; });
    m_awaited = out().find(text, m_awaited) + text.size();
}

void Child::settle(std::chrono::milliseconds quiet) {
    while (pump(quiet)) {
    }
}

Finished Child::finish() {
    shut(m_in);
    const auto deadline = Clock::now() + 10 * patience;
    const auto moveOn = [&] {
        if (Clock::now() > deadline) {
            throw std::runtime_error("the program does not end after: " + m_result.out);
        }
        pump(1ms);
    };
    int status = 0;
    if (m_terminal < 0) {
        while (m_out >= 0 || m_err >= 0) {
            moveOn();
        }
        waitpid(m_pid, &status, 0);
    } else {
        // Pipes end with the program. A terminal does not, since we hold its other end too.
        std::optional<int> report;
        while (!(report = reportFrom(m_reports, 0ms))) {
            moveOn();
        }
        status = *report;
        settle(20ms);
    }
    m_pid = -1;
    m_result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    m_result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return m_result;
}

void Child::signal(int number) const {
    if (m_pid > 0) {
        kill(m_pid, number);
    }
}

void Child::resize(Window window) const {
    const winsize size{window.rows, window.cols, 0, 0};
    ioctl(m_out, TIOCSWINSZ, &size);
}

void Child::hangUp() {
    shut(m_in);
    shut(m_out);
}

void Child::setPendingInput(bool pending) const {
    termios mode{};
    tcgetattr(m_terminal, &mode);
    mode.c_lflag = pending ? mode.c_lflag | PENDIN : mode.c_lflag & ~static_cast<tcflag_t>(PENDIN);
    tcsetattr(m_terminal, TCSANOW, &mode);
}

bool Child::terminalIsRestored() const {
    return settingsOf(m_terminal) == m_settings;
}

std::optional<long> Child::measure(const std::string& file, std::string_view label) const {
    std::ifstream figures("/proc/" + std::to_string(m_pid) + '/' + file);
    long value = 0;
    for (std::string word; figures >> word;) {
        if (word == label && figures >> value) {
            return value;
        }
    }
    return std::nullopt;
}

Finished run(const Launch& launch, std::string_view input) {
    Child child(launch);
    child.send(input);
    return child.finish();
}

} // namespace wilds::test
