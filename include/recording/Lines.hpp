#pragma once

// The lines of a file that we store, which may have been mailed, edited or cut short since.

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace wilds {

/// What is wrong with such a file.
class RecordingError : public std::runtime_error {
public:
    RecordingError(std::size_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

/// What it takes to go on writing it.
struct FileEnd {
    std::optional<std::size_t> tornLine{};
    std::size_t soundBytes = 0; ///< all but a torn line
    bool endsLine = true;       ///< whether those end with a newline
};

inline constexpr std::string_view noBreakSpace = "\xC2\xA0";

/// Goes through the lines that say something. Each is trimmed, and has a space for a no-break one.
class Lines {
public:
    using Test = std::function<bool(std::string_view line)>;

    /// No line of ours is longer, so no more of one need be looked at.
    static constexpr std::size_t longest = 256;

    /// The text must outlive it. A line that `takeAside` accepts is skipped. Throws RecordingError
    /// for UTF-16.
    explicit Lines(std::string_view text, Test takeAside = nullptr);
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;

    /// Empty at the end.
    std::string_view line() const { return m_line; }
    std::size_t number() const { return m_number; }
    void advance();

    /// The rest of this line, if it starts with `keyword`.
    std::optional<std::string_view> after(std::string_view keyword) const;
    /// The same, but it must, and there must be a rest.
    std::string_view expect(std::string_view keyword) const;
    [[noreturn]] void fail(const std::string& cause) const;

    /// A crash may cut the last line short. If this is such a line, it is left out of the end.
    bool dropIfTorn(const Test& isCutShort);
    FileEnd end() const;

private:
    std::string_view m_text;
    std::string m_tidy;
    std::string_view m_rest; ///< of m_tidy
    Test m_takeAside;
    std::string_view m_line;
    std::size_t m_number = 0;
    bool m_lacksNewline = false;
    std::optional<std::size_t> m_tornLine;
};

} // namespace wilds
