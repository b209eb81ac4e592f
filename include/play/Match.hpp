#pragma once

#include "play/Analysis.hpp"
#include "play/Context.hpp"
#include "recording/Recorder.hpp"
#include "recording/VerifiedGame.hpp"

namespace wilds {

/// The game in progress, with its recording, its credit, its analysis and its line to share kept in
/// step.
class Match {
public:
    /// All three must outlive it. The console is told if the game cannot be saved.
    Match(const Context& surroundings, const GameEntry& game, Console& playedAt);

    const Context& context;
    const GameEntry& entry;
    Console& console;
    std::string farewell; ///< the game's last line, which waits for the end of the sitting

    const PlayedGame& game() const { return m_game; }
    /// As in VerifiedGame.
    const std::optional<PlayedGame>& beforeUndo() const { return m_beforeUndo; }
    /// For a game that has ended. It lasts until the game changes.
    Analysis& analysis() { return m_analysis ? *m_analysis : m_analysis.emplace(m_game); }

    /// Why games are not being saved. Empty if nothing went wrong.
    const std::string& trouble() const { return m_trouble; }
    /// That of a daily game, which stays when others are played.
    const std::string& share() const { return m_share; }
    /// Whether it is a person's loss, whose last turn can be taken back.
    bool offersUndo() const;

    /// Who answers from now on: our bot of that name, or else whoever is at the console.
    void setBot(const std::string& name);
    /// A game that begins with this deal's seed is of the same day as this deal.
    void expect(const Deal& deal) { m_day = deal.day; }
    /// It is practice as well.
    void expectAgain(const Deal& deal);
    /// Nothing is saved of it yet.
    void begin(const Deal& deal);
    /// Reads the saved attempts at its deal, and takes the credit that they leave it. Another
    /// terminal may begin one at any time.
    void compareAttempts();
    /// As they were last read. They are read only where they can matter.
    const std::vector<Recording>& attempts() const { return m_attempts; }
    /// Whether a file holds any of it, or will.
    bool isStored() const { return m_recorder.active() || !m_recorder.file().empty(); }
    /// Whether it is to join the user's saved games.
    bool isForStateFolder() const { return m_recorder.active() && m_recorder.usesStateFolder(); }
    /// Call before its first board is shown. A branch is a game that goes on from a review.
    void announce(bool isBranch);
    /// Goes on with a saved game.
    void adopt(VerifiedGame game, WriteAccess access);

    void accept(const Question& question, const View& view, Answer answer);
    void markAssisted();
    void finish(const Outcome& outcome);

    /// Returns the file that holds all of the game, if one does.
    std::optional<std::filesystem::path> leave() { return m_recorder.leave(); }

    /// Why the last turn cannot be undone. Empty if it can.
    std::string undoObstacle(bool atBoard) const;
    void undo();

private:
    void lower(const Credit& credit);
    bool isToShare() const;

    std::string m_bot;
    std::optional<Seed> m_knownSeed; ///< that the player has just played or seen
    std::optional<Day> m_day;        ///< of the daily game that is being dealt, if one is
    std::string m_trouble;
    std::string m_share;
    bool m_sharesFirstAttempt = false;
    Recorder m_recorder;
    PlayedGame m_game;
    std::optional<PlayedGame> m_beforeUndo;
    std::optional<Analysis> m_analysis;
    std::vector<Recording> m_attempts;
    bool m_overlong = false; ///< past a recording's limit, so the history is no longer kept
};

} // namespace wilds
