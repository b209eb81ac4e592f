#pragma once

#include "core/Question.hpp"
#include "terminal/KeyDecoder.hpp"

#include <utility>

namespace wilds {

enum class InputMode : std::uint8_t { lines, keys };

/// Makes lines for getline out of key presses. With InputMode::keys, a key is a whole line.
class LineEditor {
public:
    enum class Result : std::uint8_t { editing, entered, unbound, endOfInput };

    /// `aimKey` goes in front of a direction. Shift and an arrow types both.
    LineEditor(InputMode mode, char aimKey) : m_mode(mode), m_aimKey(aimKey) {}

    Result press(Key key, const Question& question);

    const std::string& text() const { return m_text; }
    std::string take() { return std::exchange(m_text, {}); }

private:
    Result edit(Key key);
    Result bind(Key key, const Question& question);

    InputMode m_mode;
    char m_aimKey;
    std::string m_text;
};

} // namespace wilds
