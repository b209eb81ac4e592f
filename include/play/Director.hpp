#pragma once

#include "play/Coach.hpp"
#include "play/ending.hpp"

namespace wilds {

/// Stands between a game and the person who plays it, and carries out their commands.
///
/// To undo, the director makes the game quit, and plays it back quietly with one turn fewer.
/// Resuming is the second half of that.
class Director final : public Host {
public:
    /// Both must outlive the director. The display has a console open for the request's game.
    Director(const Request& request, Display& display)
        : m_request(&request), m_display(&display), m_console(&display.console()),
          m_match(request, *m_console), m_coach(m_match, *m_console) {}

    // Each plays until the player has had enough.
    Parting play(const Deal& deal);
    Parting resume(SavedGame game, Writer writer);
    /// Starts a new, assisted game with the first answers of another.
    Parting branch(const PlayedGame& game, std::size_t answers);

private:
    enum class Phase : std::uint8_t {
        playing,
        ended,    ///< there is a result, and the player has not been asked what next
        stopping, ///< the running game is being made to quit, for m_sequel
        returning ///< the next game to begin is the match's own again
    };

    bool printing() const override;
    void print(std::string_view text) override;
    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;
    void farewell(std::string_view line) override { m_farewell = line; }

    void deal(const Deal& deal);
    void returnToGame(bool midTurn);
    void branchFrom(const PlayedGame& game, std::size_t answers);
    Parting seeOut();
    Sequel askForSequel();
    void stopFor(Sequel sequel);

    Reply listen(const Question& question, const View* view);
    void carryOut(Reply::Kind command, const Question& question, const View* view);
    std::optional<Answer> huntOn(const View& view);
    bool offersUndo() const;

    const Request* m_request;
    Display* m_display;
    Console* m_console;
    Match m_match;
    Coach m_coach;
    std::unique_ptr<Hunt> m_hunt; ///< while one is under way
    Phase m_phase = Phase::playing;
    Sequel m_sequel;
    std::size_t m_unseenAnswers = 0; ///< to be played back before anything is shown
    std::string m_farewell;
};

} // namespace wilds
