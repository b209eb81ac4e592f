#pragma once

#include "play/Display.hpp"
#include "play/RiddleAttempt.hpp"

namespace wilds {

/// Sets the lessons and the puzzles, on the full screen or by lines.
class Tutor {
public:
    /// What stays in view, from one riddle to the next.
    struct Standing {
        std::vector<Fact> facts;
        std::string warning;
    };

    /// The display must outlive it.
    explicit Tutor(const Display& display) : m_display(&display) {}

    /// Until the player goes on from the answer, or else leaves, which returns false. The place is
    /// such as "Lesson" and "2 of 7".
    bool pose(const GameEntry& game, const Riddle& riddle, const Fact& place,
              FirstTry firstTry = {});

    // These take effect at once, even in the middle of a riddle.

    void show(std::vector<Fact> facts) { m_standing.facts = std::move(facts); }
    void warn(const std::string& warning);

private:
    bool solveOnScreen(RiddleAttempt& attempt, const Fact& place, const Page& help);
    bool solveByLines(RiddleAttempt& attempt, const Fact& place, const Page& help,
                      Console& console);
    void print(const Snapshot& position);
    void printWhole(const Snapshot& position);

    const Display* m_display;
    Standing m_standing;
};

} // namespace wilds
