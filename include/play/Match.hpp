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
    /// The file that holds all of the game, if one does.
    std::optional<std::filesystem::path> file() const { return m_recorder.file(); }

    void begin(const Deal& deal);
    /// Goes on with a saved game. Without its locked file, it is not recorded.
    void adopt(SavedGame game, std::unique_ptr<platform::LockedFile> file);

    void accept(const Question& question, const View& view, Answer answer);
    void markAssisted();
    void finish(const Outcome& outcome);

    /// Why the last turn cannot be undone. Empty if it can.
    std::string undoObstacle() const;
    void undo();

private:
    const Request* m_request;
    Recorder m_recorder;
    PlayedGame m_game;
    std::optional<PlayedGame> m_finishedDaily;
    bool m_overlong = false; ///< past a recording's limit, so the history is no longer kept
};

/// What there is to say on the way out, apart from the game's own farewell.
Parting partingFor(const Match& match, const Request& request);

} // namespace wilds
