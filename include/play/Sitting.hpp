#pragma once

#include "play/Director.hpp"

namespace wilds {

/// One game after another at one console: it asks what is to follow each, and says goodbye.
///
/// To undo, the game quits and is played back with one turn fewer. Resuming is the second half of
/// that.
class Sitting {
public:
    /// Both must outlive it.
    Sitting(const Context& context, const GameEntry& game)
        : Sitting(context, game, context.display.consoleFor(game)) {}
    Sitting(const Context& context, const GameEntry& game, std::unique_ptr<Console> console);

    Console& console() { return *m_console; }

    // Each plays until the player has had enough.
    void play(const Deal& deal, std::optional<BotKind> bot = std::nullopt);
    void resume(VerifiedGame game, WriteAccess access);
    /// Starts with the first answers of another game.
    void branch(const PlayedGame& game, std::size_t answers) {
        playOn(m_director.branch(game, answers));
    }

    /// Whether the gate let the last game be played.
    const Admission& admission() const { return m_director.admission(); }

    /// The last call.
    void close();

private:
    void playOn(Director::Stop stop);
    Director::Stop take(NextStep step);
    NextStep askWhatNext();

    std::unique_ptr<Console> m_console;
    Match m_match;
    Director m_director{m_match};
};

} // namespace wilds
