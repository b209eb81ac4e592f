#pragma once

#include "recording/playback.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

/// A position in which the player looks for the best answer, in a review or a lesson.
class Puzzle {
public:
    /// The position after that many of the game's answers. The game must have an advisor.
    Puzzle(const PlayedGame& game, std::size_t answers, Keyset keyset);

    const Question& question() const { return *m_question; }
    /// Whether the answer has been found, or shown.
    bool isSolved() const { return m_solved; }
    /// To the last attempt. Empty before the first.
    const std::string& response() const { return m_response; }

    void attempt(Answer answer);
    void reveal();

    /// The game's own keys make an attempt, and Tab reveals.
    void press(const Key& key);
    /// Adds the response, and either the keys or the answer's marks.
    void addTo(Scene& scene) const;

private:
    const GameEntry* m_entry;
    const Question* m_question = nullptr;
    LineEditor m_editor;
    Advice m_advice;
    std::vector<Verdict> m_verdicts; ///< on each of the question's choices
    std::string m_explanation;
    std::string m_response;
    bool m_solved = false;
};

} // namespace wilds
