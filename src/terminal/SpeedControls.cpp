#include "terminal/SpeedControls.hpp"

#include "core/text.hpp"

namespace wilds {

std::vector<HelpRow> SpeedControls::controls() {
    return {{"Space", "pause or play"},
            {"Right", "one step"},
            {"+ -", "faster, slower"},
            {"q", "quit"}};
}

std::vector<std::string> SpeedControls::status() const {
    if (paused) {
        return {"Paused. Space plays, q quits. ", "Space plays. "};
    }
    return {"Playing " + counted(m_turnsPerSecond, "turn") + " a second. Space pauses, q quits. ",
            "Playing. Space pauses. "};
}

std::optional<std::chrono::milliseconds> SpeedControls::delay() const {
    if (paused) {
        return std::nullopt;
    }
    return std::chrono::milliseconds{1000 / m_turnsPerSecond};
}

bool SpeedControls::press(const Key& key) {
    constexpr int fastest = 256;
    if (key.isAnyOf(" ")) {
        paused = !paused;
    } else if (key.isAnyOf("+=")) {
        m_turnsPerSecond = std::min(m_turnsPerSecond * 2, fastest);
    } else if (key.isAnyOf("-")) {
        m_turnsPerSecond = std::max(m_turnsPerSecond / 2, 1);
    } else if (key.isArrow(Direction::right) || key.isAnyOf(".")) {
        paused = true;
        return true;
    }
    return false;
}

} // namespace wilds
