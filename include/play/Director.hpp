#pragma once

#include "play/Coach.hpp"

namespace wilds {

/// Stands between a game and the person who plays it, and carries out their commands.
///
/// To undo, the director makes the game quit, and plays it back quietly with one turn fewer.
/// Resuming is the second half of that.
class Director final : public Host {
public:
    /// Both must outlive the director.
    Director(const Request& request, Console& console)
        : m_request(&request), m_console(&console), m_match(request, console),
          m_coach(m_match, console) {}

    // Each plays until the player has had enough, and closes the console.
    void play(const Deal& deal);
    void resume(SavedGame game, std::unique_ptr<platform::LockedFile> file);

private:
    enum class Phase : std::uint8_t {
        playing,
        ended,    ///< there is a result, and no question has come since
        undoing,  ///< the running game is being made to quit
        returning ///< the next game to begin is the match's own again
    };

    bool printing() const override;
    void print(std::string_view text) override;
    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;
    void farewell(std::string_view line) override { m_farewell = line; }

    void returnToGame(bool midTurn);
    void seeOut();
    void undo(const Question& question);
    bool offersUndo() const;
    void linger();

    const Request* m_request;
    Console* m_console;
    Match m_match;
    Coach m_coach;
    Phase m_phase = Phase::playing;
    std::size_t m_unseenAnswers = 0; ///< to be played back before anything is shown
    std::string m_farewell;
};

} // namespace wilds
