#pragma once

#include "catalog/Keymap.hpp"
#include "terminal/KeyDecoder.hpp"

namespace wilds {

/// The pause and speed controls for a game that plays by itself.
class SpeedControls {
public:
    static std::vector<HelpRow> controls();
    /// Wordings of the prompt.
    std::vector<std::string> status() const;

    /// How long to show a turn. Nothing while paused.
    std::optional<std::chrono::milliseconds> delay() const;

    /// True if the key asks for one step.
    bool press(const Key& key);

    bool paused = false;

private:
    int m_turnsPerSecond = 4;
};

} // namespace wilds
