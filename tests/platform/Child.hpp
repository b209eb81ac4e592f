#pragma once

// Runs real programs for the tests and benchmarks. The only test code that calls the system.

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wilds::test {

/// Where a child's clock stands: noon on 25 December 2026, in UTC.
inline constexpr long testClock = WILDS_TEST_CLOCK;

struct Window {
    unsigned short rows = 24;
    unsigned short cols = 80;
};

struct Launch {
    enum class Output : std::uint8_t { captured, closed, unread, discarded };

    /// A program's name without a folder is looked for in the build folder.
    std::vector<std::string> command;
    std::map<std::string, std::string> environment{};
    std::optional<Window> terminal{}; ///< a pseudo-terminal instead of pipes
    Output output = Output::captured;
    std::optional<long> largestFile{}; ///< in bytes, to stand in for a full disk
    bool nonBlocking = false;          ///< as another program may have left its streams
    bool pendingInput = false;         ///< the terminal starts with PENDIN set
};

struct Finished {
    int status = -1; ///< the exit status, or -1 if a signal ended it
    int signal = 0;
    std::string out;
    std::string err;
};

class Child {
public:
    explicit Child(const Launch& launch);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void send(std::string_view input);

    /// Reads until `done()`. Throws after half a minute, or if the output ends first.
    void await(const std::function<bool()>& done);
    /// Reads until `text` comes after the text that was last awaited.
    void await(std::string_view text);
    /// Reads until nothing has come for that long.
    void settle(std::chrono::milliseconds quiet);

    /// Ends piped input, reads the remaining output and waits for the program to end.
    Finished finish();

    const std::string& out() const { return m_result.out; }
    std::chrono::steady_clock::time_point lastOutput() const { return m_lastOutput; }
    void signal(int number) const;
    void resize(Window window) const;
    void hangUp();
    /// Sets or clears PENDIN from outside, as the kernel of macOS does.
    void setPendingInput(bool pending) const;
    /// Whether the terminal's settings are those it started with.
    bool terminalIsRestored() const;

    /// A number from Linux's /proc/PID/FILE, such as ("status", "VmHWM:"). Nothing elsewhere.
    std::optional<long> measure(const std::string& file, std::string_view label) const;

private:
    bool pump(std::chrono::milliseconds timeout);

    int m_pid = -1;
    int m_leader = -1; ///< of the terminal's session
    int m_reports = -1;
    int m_in = -1;
    int m_out = -1;
    int m_err = -1;
    int m_terminal = -1; ///< the program's end, kept open to read its settings
    std::string m_settings;
    std::string_view m_pending;
    std::size_t m_awaited = 0;
    Finished m_result;
    std::chrono::steady_clock::time_point m_lastOutput;
};

/// Runs a program to its end.
Finished run(const Launch& launch, std::string_view input = "");

} // namespace wilds::test
