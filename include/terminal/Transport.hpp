#pragma once

#include "core/Frame.hpp"
#include "terminal/KeyDecoder.hpp"

namespace wilds {

/// The pause and speed controls for a game that plays by itself.
class Transport {
public:
    enum class Cue : std::uint8_t { stay, forward, back, quit };

    /// A recording can be stepped back, and stays on the screen at its end. A live game cannot.
    enum class Source : std::uint8_t { recording, live };

    explicit Transport(Source source) : m_source(source) {}

    /// Whether to wait at the end for the player to leave.
    bool lingers() const { return m_source == Source::recording; }

    std::span<const Control> controls() const;
    std::string status(bool atEnd) const;

    /// How long to show a turn. Nothing while paused.
    std::optional<std::chrono::milliseconds> delay() const;

    Cue press(Key key);

private:
    Source m_source;
    bool m_paused = false;
    int m_turnsPerSecond = 4;
};

} // namespace wilds
