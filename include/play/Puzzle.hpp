#pragma once

#include "recording/playback.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

/// The position after that many of the game's answers, as the advisor judges each move there. The
/// game must have an advisor.
Riddle riddleAt(const PlayedGame& game, std::size_t answers);

/// The player's search for the answer to a riddle, in a review, a lesson or a proved puzzle.
class Puzzle {
public:
    Puzzle(Riddle riddle, const Keymap& keymap)
        : m_riddle(std::move(riddle)), m_editor(InputMode::keys, keymap) {}

    const Riddle& riddle() const { return m_riddle; }
    /// Whether the answer has been found, or shown.
    bool isSolved() const { return m_solved; }
    /// To the last attempt. Empty before the first.
    const std::string& response() const { return m_response; }
    /// Of the last attempt, until the player tries again.
    const std::optional<Snapshot>& refutation() const { return m_refutation; }

    /// It is told at once whether the first attempt is right. Asking for the answer is a wrong one.
    std::function<void(bool)> onFirstTry;

    void attempt(Answer answer);
    void reveal();

    /// The game's own keys make an attempt, and Tab reveals.
    void press(const Key& key);
    /// Adds the response, and then the keys, the refutation or the answer's marks.
    void addTo(Scene& scene) const;

private:
    void noteTry(bool right);

    Riddle m_riddle;
    LineEditor m_editor;
    std::string m_response;
    std::optional<Snapshot> m_refutation;
    bool m_solved = false;
};

} // namespace wilds
