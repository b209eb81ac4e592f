#pragma once

#include "play/Context.hpp"
#include "play/Gate.hpp"
#include "play/ending.hpp"

namespace wilds {

/// Stands between a game and its console. It passes on the answers of a person or a bot, carries
/// out their commands, and asks what is to follow each game.
///
/// To undo, the director makes the game quit, and plays it back quietly with one turn fewer.
/// Resuming is the second half of that.
class Director final : public Host {
public:
    /// The context and the game must outlive the director.
    Director(const Context& context, const GameEntry& game);

    Console& console() { return *m_console; }

    /// That bot gives the answers of the games to come, while the console watches.
    void handTo(BotKind bot);

    // Each plays until the player has had enough.
    void play(const Deal& deal);
    void resume(SavedGame game, WriteAccess access);
    /// Starts a new, assisted game with the first answers of another.
    void branch(const PlayedGame& game, std::size_t answers);

    /// Set if the gate turned the last game away.
    const std::optional<Gate::Admission>& refusal() const { return m_refusal; }

    /// The last call.
    void close();

private:
    enum class Phase : std::uint8_t {
        playing,
        ended,    ///< there is a result, and the player has not been asked what next
        undoing,  ///< the running game is being made to quit
        leaving,  ///< the same, for good
        returning ///< the next game to begin is the match's own again
    };

    struct HuntStart {
        int turn;
        int left;
    };

    bool printing() const override;
    void print(std::string_view text) override;
    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;
    void farewell(std::string_view line) override { m_farewell = line; }

    void playOnce(const Deal& deal);
    void returnToGame(bool midTurn);
    void branchFrom(const PlayedGame& game, std::size_t answers);
    void playOn();
    void review(const PlayedGame& game);
    NextStep askWhatNext();
    bool offersUndo() const;

    Reply watch(const Question& question, const View& view);
    Reply listen(const Question& question, const View* view);
    void obey(Reply::Kind command, const Question& question, const View* view);
    bool passesGate();
    void hint(const Question& question, const View* view);
    std::optional<Answer> huntOn(const View& view);
    void showCredit();
    bool isToShare() const;

    const Context* m_context;
    const GameEntry* m_entry;
    std::unique_ptr<Console> m_console;
    TerminalConsole* m_terminal; ///< the same, or null without the full screen
    Match m_match;
    Gate m_gate;
    std::optional<Gate::Admission> m_refusal;
    bool m_branching = false; ///< the game to come goes on from a review
    bool m_coaching = false;
    std::unique_ptr<Bot> m_bot;         ///< while one is watched
    std::unique_ptr<Advisor> m_advisor; ///< made at the first hint
    std::optional<HuntStart> m_hunt;    ///< while one is under way
    Phase m_phase = Phase::playing;
    std::size_t m_unseenAnswers = 0; ///< to be played back before anything is shown
    std::string m_share;             ///< of the daily game, which stays when others are played
    bool m_sharesFirstAttempt = false;
    std::string m_farewell;
};

} // namespace wilds
