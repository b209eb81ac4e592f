#pragma once

#include "play/Display.hpp"
#include "play/ExerciseAttempt.hpp"

namespace wilds {

/// Sets the lessons and the puzzles, on the full screen or by lines.
class Tutor {
public:
    /// What stays in view, from one exercise to the next.
    struct Standing {
        std::vector<Fact> facts;
        std::string warning;
    };

    /// The display must outlive it.
    explicit Tutor(const Display& display) : m_display(&display) {}

    /// Until the player goes on from the answer, or else leaves, which returns false. The place is
    /// such as "Lesson" and "2 of 7".
    bool pose(const GameEntry& game, const Exercise& exercise, const Fact& place,
              FirstTry firstTry = {});

    // These take effect at once, even in the middle of an exercise.

    void show(std::vector<Fact> facts) { m_standing.facts = std::move(facts); }
    void warn(const std::string& warning);

private:
    bool solveOnScreen(ExerciseAttempt& attempt, const Fact& place, const Page& help);
    bool solveByLines(ExerciseAttempt& attempt, const Fact& place, const Page& help,
                      Console& console);
    void print(const Snapshot& position);
    void printWhole(const Snapshot& position);

    const Display* m_display;
    Standing m_standing;
};

} // namespace wilds
