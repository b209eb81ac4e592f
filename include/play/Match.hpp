#pragma once

#include "cli/Request.hpp"
#include "core/Console.hpp"
#include "recording/Recorder.hpp"
#include "recording/SavedGame.hpp"

namespace wilds {

/// The game in progress, with its recording kept in step.
class Match {
public:
    /// The console is told if the game cannot be saved.
    Match(const Request& request, Console& console);

    const PlayedGame& game() const { return m_game; }
    /// The daily game, once it has a result. It stays when later rounds are played.
    const std::optional<PlayedGame>& finishedDaily() const { return m_finishedDaily; }

    /// Why games are not being saved. Empty if nothing went wrong.
    const std::string& trouble() const { return m_trouble; }
    bool isLost() const { return m_game.outcome && !m_game.outcome->won; }

    /// The next game to begin may be `game`'s deal again. It is then practice, and of the same day.
    void follow(const PlayedGame& game);
    void begin(const Deal& deal);
    /// Goes on with a saved game.
    void adopt(SavedGame game, Writer writer);

    void accept(const Question& question, const View& view, Answer answer);
    void markAssisted();
    void finish(const Outcome& outcome);

    /// Returns the file that holds all of the game, if one does.
    std::optional<std::filesystem::path> leave() { return m_recorder.leave(); }

    /// Why the last turn cannot be undone. Empty if it can.
    std::string undoObstacle() const;
    void undo();

private:
    void lower(const Credit& credit);
    void compareAttempts();
    bool isToShare() const;

    const Request* m_request;
    std::optional<Seed> m_knownSeed; ///< that the player has just played or seen
    std::string m_date;              ///< of the daily game that is being dealt, if one is
    std::string m_trouble;
    Recorder m_recorder;
    PlayedGame m_game;
    std::optional<PlayedGame> m_finishedDaily;
    bool m_overlong = false; ///< past a recording's limit, so the history is no longer kept
};

} // namespace wilds
