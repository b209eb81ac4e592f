#pragma once

#include "play/Display.hpp"
#include "play/RiddleAttempt.hpp"

namespace wilds {

/// Sets the lessons and the puzzles, on the full screen or by lines.
class Tutor {
public:
    /// The display must outlive it.
    explicit Tutor(const Display& display) : m_display(&display) {}

    /// Until the player goes on from the answer, or else leaves, which returns false. The place is
    /// such as "Lesson" and "2 of 7".
    bool pose(const GameEntry& game, const Riddle& riddle, const Fact& place,
              FirstTry firstTry = {});

    /// It stays in view from now on.
    void warn(const std::string& warning);

private:
    bool solveOnScreen(RiddleAttempt& attempt, const Fact& place, const Page& help);
    bool solveByLines(RiddleAttempt& attempt, const Fact& place, const Page& help,
                      Console& console);
    void print(const Snapshot& position);
    void printWhole(const Snapshot& position);

    const Display* m_display;
    std::string m_warning;
};

} // namespace wilds
