#pragma once

#include "catalog/Keymap.hpp"
#include "terminal/KeyDecoder.hpp"

#include <utility>

namespace wilds {

enum class InputMode : std::uint8_t { lines, keys };

/// What a key does to a line that is being typed, unless it is Enter.
void editLine(std::string& line, const Key& key);

/// Makes lines for getline out of key presses. With InputMode::keys, a key is a whole line.
/// Otherwise only an arrow is, on a line that is empty or holds just an aim.
class LineEditor {
public:
    enum class Result : std::uint8_t { editing, entered, unbound };

    LineEditor(InputMode mode, Keymap keymap) : m_mode(mode), m_keymap(keymap) {}

    Result press(const Key& key, const Question& question);
    /// The same, for a widget that reads its own lines. None unless the key enters one.
    std::vector<Reply> repliesTo(const Key& key, const Question& question);

    InputMode mode() const { return m_mode; }
    const Keymap& keymap() const { return m_keymap; }
    const std::string& text() const { return m_text; }
    /// What to show after the prompt. With single keys, all that can be pending is an aim.
    std::string echo() const {
        return m_mode == InputMode::keys && !m_text.empty() ? "which way? " : m_text;
    }
    void start(std::string text) { m_text = std::move(text); }
    std::string take() { return std::exchange(m_text, {}); }

private:
    Result type(const Key& key, const Question& question);
    Result bind(const Key& key, const Question& question);

    InputMode m_mode;
    Keymap m_keymap;
    std::string m_text;
};

} // namespace wilds
