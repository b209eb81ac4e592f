#pragma once

#include "play/Display.hpp"
#include "play/Puzzle.hpp"

namespace wilds {

/// Sets the lessons and the proved puzzles, on the full screen or by lines.
class Tutor {
public:
    /// The display must outlive it.
    Tutor(const Display& display, const GameEntry& game);

    /// Until the player goes on from the answer, or else leaves, which returns false. The place is
    /// such as "Lesson" and "2 of 7".
    bool pose(const Riddle& riddle, const Fact& place,
              std::function<void(bool)> onFirstTry = nullptr);

    /// The same for a position whose answer is the command `hunt`, with where that leads.
    bool poseHunt(const Riddle& riddle, const Fact& place, const Snapshot& after,
                  const std::string& account);

    /// It stays in view from the next position on.
    void warn(const std::string& warning);

private:
    Scene sceneOf(const Riddle& riddle, const Fact& place) const;
    void introduce(const Riddle& riddle, const Fact& place);
    void print(const Snapshot& position);
    bool solveByLines(Puzzle& puzzle);

    const Display* m_display;
    Keymap m_keymap;
    std::unique_ptr<Console> m_console; ///< null on the full screen
    std::string m_warning;
};

} // namespace wilds
