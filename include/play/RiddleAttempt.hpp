#pragma once

#include "recording/playback.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

/// The position after that many of the game's answers, as the advisor judges each move there. The
/// game must have an advisor. `better` explains the answer, where it says more than a hint can.
Riddle riddleAt(const PlayedGame& game, std::size_t answers, const Remark& better = {});

/// Who is to hear how the first attempt at a riddle goes.
struct FirstTry {
    /// It is told at once whether that is right. Asking for the answer is a wrong attempt.
    std::function<void(bool)> hear{};
    bool counts = false; ///< as that day's own, and is stored
};

/// The player's search for the answer to a riddle, in a review, a lesson or a puzzle.
class RiddleAttempt {
public:
    RiddleAttempt(Riddle riddle, LineEditor editor, FirstTry firstTry = {})
        : m_riddle(std::move(riddle)), m_editor(std::move(editor)),
          m_firstTry(std::move(firstTry)) {}

    const Riddle& riddle() const { return m_riddle; }
    const LineEditor& editor() const { return m_editor; }
    bool isTyped() const { return m_editor.mode() == InputMode::lines; }
    /// Whether the answer has been found, or shown.
    bool isSolved() const { return m_solved; }
    /// What to do, before the first attempt.
    std::string invitation() const;
    /// To the last attempt. Empty before the first.
    const std::string& response() const { return m_response; }
    /// What the last attempt led to, if that is shown: its refutation, or the end of a hunt.
    const std::optional<Snapshot>& sequel() const { return m_sequel; }

    /// False unless the reply is an attempt, or asks for the answer.
    bool take(const Reply& reply);

    /// The game's own keys or lines make an attempt, and Tab shows the answer. Returns any other
    /// command.
    std::optional<Reply::Kind> press(const Key& key);
    /// Adds the response, and then the keys, the sequel or the answer's marks.
    void addTo(Scene& scene) const;

private:
    void respond(bool right, const std::string& response);

    Riddle m_riddle;
    LineEditor m_editor;
    FirstTry m_firstTry;
    std::string m_response;
    std::optional<Snapshot> m_sequel;
    bool m_solved = false;
    bool m_refused = false; ///< the last line
};

} // namespace wilds
