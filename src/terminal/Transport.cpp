#include "terminal/Transport.hpp"

#include "core/text.hpp"

namespace wilds {
namespace {

constexpr int fastest = 256;

constexpr auto allControls = std::to_array<Control>({{"left, b", "left, b", "step back"},
                                                     {"right, n", "right, n", "step forward"},
                                                     {"Space", "Space", "pause or play"},
                                                     {"+ -", "+ -", "faster, slower"},
                                                     {"q", "q", "quit"}});

} // namespace

std::span<const Control> Transport::controls() const {
    return std::span(allControls).subspan(m_source == Source::recording ? 0 : 1);
}

std::string Transport::status(bool atEnd) const {
    if (atEnd) {
        return "End of the recording. Left steps back, q quits. ";
    }
    return m_paused ? "Paused. Space plays, q quits. "
                    : "Playing " + counted(m_turnsPerSecond, "turn") +
                          " a second. Space pauses, q quits. ";
}

std::optional<std::chrono::milliseconds> Transport::delay() const {
    return m_paused ? std::nullopt
                    : std::optional(std::chrono::milliseconds{1000 / m_turnsPerSecond});
}

Transport::Cue Transport::press(Key key) {
    const auto isAnyOf = [letter = lowered({&key.byte, 1})](std::string_view letters) {
        return letters.find(letter) != std::string_view::npos;
    };
    if (key.kind == Key::Kind::endOfInput || isAnyOf("q")) {
        return Cue::quit;
    }
    if (isAnyOf(" p")) {
        m_paused = !m_paused;
    } else if (isAnyOf("+=u")) {
        m_turnsPerSecond = std::min(m_turnsPerSecond * 2, fastest);
    } else if (isAnyOf("-d")) {
        m_turnsPerSecond = std::max(m_turnsPerSecond / 2, 1);
    } else if (isAnyOf("rn.")) {
        m_paused = true;
        return Cue::forward;
    } else if (isAnyOf("lb,") && m_source == Source::recording) {
        m_paused = true;
        return Cue::back;
    }
    return Cue::stay;
}

} // namespace wilds
