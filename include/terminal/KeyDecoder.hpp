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

/// Turns a terminal's bytes into keys. It has no clock: the caller says when a pause came.
///
/// Bytes come in bursts, with pauses between them. A sequence, a report or a paste that is
/// unfinished at a pause may have been parted by a slow line, or may never go on. One rule serves
/// for both: the next burst may finish it but presses no key, and after that it is given up.
class KeyDecoder {
public:
    void feed(char byte);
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
        string
    };

    bool isUnfinished() const;
    void feedGround(char byte);
    void feedEscape(char byte);
    void feedSequence(char byte);
    void endSequence();
    void handOverPaste();
    void endPaste();
    void push(const Key& key);

    State m_state = State::ground;
    std::string m_sequence; ///< without its ESC
    int m_mutedBursts = 0;  ///< from the present one on, in which no key is pressed
    std::size_t m_burstLength = 0;
    int m_toSkip = 0;
    char m_previous = 0;
    std::optional<std::string> m_paste; ///< while one is arriving
    std::deque<Key> m_keys;
};

} // namespace wilds
