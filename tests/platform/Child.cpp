#include "platform/Child.hpp"

#include <array>
#include <csignal>
#include <fstream>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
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

std::string settingsOf(int terminal) {
    termios mode{};
    tcgetattr(terminal, &mode);
    return std::to_string(mode.c_iflag) + ' ' + std::to_string(mode.c_oflag) + ' ' +
           std::to_string(mode.c_lflag) + std::string(std::begin(mode.c_cc), std::end(mode.c_cc));
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) {
        pointers[i] = words[i].data();
    }
    return pointers;
}

[[noreturn]] void become(const Launch& launch, const std::array<int, 3>& streams) {
    setsid();
    if (launch.terminal) {
        ioctl(streams[0], TIOCSCTTY, 0);
    }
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
    if (launch.terminal) {
        m_out = ours(posix_openpt(O_RDWR | O_NOCTTY));
        grantpt(m_out);
        unlockpt(m_out);
        m_in = ours(dup(m_out));
        m_terminal = ours(open(ptsname(m_out), O_RDWR | O_NOCTTY));
        m_settings = settingsOf(m_terminal);
        resize(*launch.terminal);
        streams.fill(m_terminal);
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
        become(launch, streams);
    }
    if (!launch.terminal) {
        for (int& stream : streams) {
            shut(stream);
        }
    }
    if (m_pid < 0) {
        throw std::runtime_error("cannot start a process");
    }
}

Child::~Child() {
    if (m_pid > 0) {
        signal(SIGKILL);
        waitpid(m_pid, nullptr, 0);
    }
    for (int* descriptor : {&m_in, &m_out, &m_err, &m_terminal}) {
        shut(*descriptor);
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
    // Pipes end with the program. A terminal does not, since we hold its other end too.
    while (m_terminal < 0 && (m_out >= 0 || m_err >= 0) && Clock::now() < deadline) {
        pump(patience);
    }
    int status = 0;
    const bool ended = m_terminal < 0 && m_out < 0 && m_err < 0;
    while (waitpid(m_pid, &status, ended ? 0 : WNOHANG) == 0) {
        if (Clock::now() > deadline) {
            throw std::runtime_error("the program does not end after: " + m_result.out);
        }
        pump(1ms);
    }
    m_pid = -1;
    settle(m_terminal < 0 ? 0ms : 20ms);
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
