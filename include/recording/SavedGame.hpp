#pragma once

#include "recording/playback.hpp"
#include "recording/shelf.hpp"

namespace wilds {

/// The state check for the moment that `view` shows, in the current session.
StateCheck stateCheckOf(const View& view);

/// A recording that has been played through the real game and holds. It has its outcome even if
/// the file stops just before the result line.
struct SavedGame : PlayedGame {
    std::filesystem::path file;
    Recording recording;
    bool midTurn = false; ///< whether it stops between two questions of a turn

    /// The turns that are complete.
    int turns() const { return history.turns() - (midTurn ? 1 : 0); }

    /// Such as "won in 8 turns, assisted".
    std::string result() const;

    /// About a torn line. Empty if there is none.
    std::string notice() const;
};

/// Throws RecordingError.
SavedGame verify(Recording recording);

/// Reads and verifies. Throws std::runtime_error with the file, the line and the cause.
SavedGame loadGame(const std::filesystem::path& file, Games games);

/// The game in that file, or else the latest. Says on stderr if it is torn.
SavedGame loadChosenGame(const std::optional<std::string>& file, Games games);

} // namespace wilds
