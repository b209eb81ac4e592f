#pragma once

#include "core/Grid.hpp"

#include <chrono>
#include <deque>
#include <string>

namespace wilds {

struct Key {
    enum class Kind : std::uint8_t {
        text,
        arrow,
        shiftArrow,
        home,
        end,
        pageUp,
        pageDown,
        enter,
        tab,
        escape,
        backspace,
        eraseWord,
        eraseLine,
        paste,
        click,
        redraw,
        endOfInput
    };

    Kind kind = Kind::text;
    char byte = 0;        ///< of text
    Direction way{};      ///< of an arrow
    Position at{};        ///< of a click
    std::string pasted{}; ///< all of it, with a space for each line end

    bool hasWay() const { return kind == Kind::arrow || kind == Kind::shiftArrow; }
    bool isArrow(Direction wanted) const { return kind == Kind::arrow && way == wanted; }
    /// Whether it is one of these characters, in either case.
    bool isAnyOf(std::string_view characters) const;
};

/// Turns a terminal's bytes into keys. It reads no clock: the caller says when each byte came.
///
/// A slow link may part a sequence, a report or a paste. Its rest is then swallowed, so that it
/// presses no key. That rest may also never come, so whatever is still unfinished at its second
/// silence, of a second or more, is given up.
class KeyDecoder {
public:
    using Time = std::chrono::steady_clock::time_point;

    void feed(char byte, Time now);
    /// Gives out what was held back in case more followed: the Escape key, or part of a paste.
    void pause();

    /// After how long without a byte `pause` is to be called. Nothing if it would change nothing.
    std::optional<std::chrono::milliseconds> patience() const;

    std::optional<Key> take();

private:
    enum class State : std::uint8_t {
        ground,
        escape,        ///< an ESC has just come
        escapePressed, ///< it was given out as the Escape key, though it may yet begin a sequence
        withAlt,
        sequence,
        skipping,
        report
    };

    bool isUnfinished() const;
    void noteSilence();
    void feedGround(char byte);
    void feedEscape(char byte);
    void feedSequence(char byte);
    void feedReport(char byte);
    void endSequence();
    void handOverPaste();
    void endPaste();
    void push(const Key& key);

    State m_state = State::ground;
    std::string m_sequence;    ///< without its ESC
    bool m_isParted = false;   ///< whether a pause has come since the last ESC
    bool m_hasStalled = false; ///< whether what is unfinished has had its first silence
    Time m_lastByte;
    int m_toSkip = 0;
    char m_previous = 0;
    std::optional<std::string> m_paste; ///< while one is arriving
    std::deque<Key> m_keys;
};

} // namespace wilds
