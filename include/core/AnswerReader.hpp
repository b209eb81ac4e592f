#pragma once

#include "core/Question.hpp"

#include <iosfwd>
#include <map>
#include <string>

namespace wilds {

/// Whether `?`, `help`, `hint`, `undo`, `hunt` and `look` are commands. They are only when the
/// launcher is there to carry them out.
enum class Commands : std::uint8_t { unknown, understood };

/// Turns typed lines into replies. It keeps the words of a line that no question has used yet.
class AnswerReader {
public:
    static constexpr std::size_t longestLine = 4096;

    AnswerReader(std::istream& in, Commands commands) : m_in(&in), m_commands(commands) {}

    Reply read(const Question& question);
    /// That reply, which was just read, and those on the rest of its line.
    std::vector<Reply> withRestOfLine(Reply first, const Question& question);

    /// From now on, `letter` may be typed for that command wherever it is no answer.
    void abbreviate(char letter, std::string_view command) { m_abbreviations[{letter}] = command; }

    /// The line that was read last, trimmed, but in the case in which it was typed.
    const std::string& lastLine() const { return m_typed; }

    /// Forgets what is left of a run such as "rrrd".
    void dropRun() { m_run.clear(); }

    /// Forgets what is left of the line.
    void dropLine();

private:
    std::optional<Reply> readLine();
    Reply interpret(const Question& question, std::string_view text);

    std::istream* m_in;
    Commands m_commands;
    std::map<std::string, std::string, std::less<>> m_abbreviations;
    std::string m_typed;
    std::string m_line;
    std::string m_run;
};

} // namespace wilds
