#pragma once

#include "play/Display.hpp"
#include "play/RiddleAttempt.hpp"

namespace wilds {

/// Sets the lessons and the proved puzzles, on the full screen or by lines.
class Tutor {
public:
    /// The display must outlive it.
    Tutor(const Display& display, const GameEntry& game);

    /// Until the player goes on from the answer, or else leaves, which returns false. The place is
    /// such as "Lesson" and "2 of 7".
    bool pose(const Riddle& riddle, const Fact& place, FirstTry firstTry = {});

    /// It stays in view from now on.
    void warn(const std::string& warning);

private:
    bool solveOnScreen(RiddleAttempt& attempt, const Fact& place);
    bool solveByLines(RiddleAttempt& attempt, const Fact& place);
    void print(const Snapshot& position);

    const Display* m_display;
    const GameEntry* m_game;
    std::unique_ptr<Console> m_console; ///< null on the full screen
    std::string m_warning;
};

} // namespace wilds
