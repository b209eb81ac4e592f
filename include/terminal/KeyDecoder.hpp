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
        enter,
        tab,
        escape,
        backspace,
        eraseWord,
        eraseLine,
        redraw,
        endOfInput
    };

    Kind kind = Kind::text;
    /// For text, one byte of it. For an arrow, the letter of its direction.
    char byte = 0;
};

/// Turns a terminal's bytes into keys. It has no clock: the caller says when a pause came.
class KeyDecoder {
public:
    /// After this long, an unfinished sequence is taken to be all there is.
    static constexpr std::chrono::milliseconds patience{400};

    void feed(char byte);
    void pause();

    bool midSequence() const { return m_state != State::ground; }
    std::optional<Key> take();

private:
    enum class State : std::uint8_t { ground, escape, sequence, functionKey, string };

    void feedGround(char byte);
    void feedEscape(char byte);
    void feedSequence(char byte);

    State m_state = State::ground;
    std::string m_parameters;
    char m_previous = 0;
    std::deque<Key> m_keys;
};

} // namespace wilds
