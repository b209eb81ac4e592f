#pragma once

#include "recording/playback.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

/// The position after that many of the game's answers, as the advisor judges each move there. The
/// game must have an advisor. `better` explains the answer, where it says more than a hint can.
Exercise exerciseAt(const PlayedGame& game, std::size_t answers, const Remark& better = {});

/// Who is to hear how the first attempt at an exercise goes.
struct FirstTry {
    /// It is told at once whether that is right. Asking for the answer is a wrong attempt.
    std::function<void(bool)> hear{};
    bool counts = false; ///< as that day's own, and is stored
};

/// The player's search for the answer to an exercise, in a review, a lesson or a puzzle.
class ExerciseAttempt {
public:
    ExerciseAttempt(Exercise exercise, LineEditor editor, FirstTry firstTry = {})
        : m_exercise(std::move(exercise)), m_editor(std::move(editor)),
          m_firstTry(std::move(firstTry)) {}

    const Exercise& exercise() const { return m_exercise; }
    const LineEditor& editor() const { return m_editor; }
    bool isTyped() const { return m_editor.mode() == InputMode::lines; }
    bool isRoute() const { return m_exercise.form == Exercise::Form::route; }
    /// Whether the answer has been found, or shown.
    bool isSolved() const { return m_response.kind == Response::Kind::right; }
    /// Whether the board shows what came of a wrong answer, so that no move can be made on it.
    bool isRefuted() const { return m_response.kind == Response::Kind::wrong && m_response.sequel; }
    /// What to do, before the first answer.
    std::string invitation() const;
    /// To the last move. It says nothing before the first.
    const Response& response() const { return m_response; }
    /// The position in which the next move is made.
    const Snapshot& position() const;

    /// Takes a line's moves, steps back and any wish for the answer, and returns any other command.
    /// A move after a wrong answer begins a new one.
    std::optional<Reply::Kind> take(const std::vector<Reply>& line);

    /// The game's own keys or lines make the moves, and Tab shows the answer. Returns any other
    /// command.
    std::optional<Reply::Kind> press(const Key& key);
    /// Adds the response with its board and its marks, and then the keys.
    void addTo(Scene& scene) const;

private:
    bool takeOne(const Reply& reply);
    void noteTry(bool right);
    std::vector<Reply> repliesTo(const Key& key);

    Exercise m_exercise;
    LineEditor m_editor;
    FirstTry m_firstTry;
    std::vector<Answer> m_moves;
    std::vector<Answer> m_lastWrong; ///< to show beside the answer
    Response m_response;
    bool m_tried = false;
    bool m_refused = false; ///< the last line
};

} // namespace wilds
