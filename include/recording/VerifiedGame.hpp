#pragma once

#include "platform/files.hpp"
#include "recording/SavedGames.hpp"
#include "recording/playback.hpp"

namespace wilds {

/// The state check for the moment that `view` shows, in the current session.
StateCheck stateCheckOf(const View& view);

/// A recording that has been played through the real game and holds. It has its outcome even if
/// the file stops just before the result line.
struct VerifiedGame : PlayedGame {
    Recording recording{};
    bool midTurn = false; ///< whether it stops between two questions of a turn
    /// The game as it ended before an undo, if the player had come that far alone. That is the
    /// result which counts.
    std::optional<PlayedGame> beforeUndo{};

    /// The turns that are complete.
    int turns() const { return history.turns() - (midTurn ? 1 : 0); }

    /// Such as "won in 8 turns, assisted".
    std::string result() const;

    /// About a torn line. Empty if there is none.
    std::string notice() const;
};

/// Throws RecordingError.
VerifiedGame verify(Recording recording);

/// Reads, through the lock if there is one, and verifies. Throws std::runtime_error with the file,
/// the line and the cause.
VerifiedGame loadGame(const std::filesystem::path& file, Games games,
                      const platform::LockedFile* lock = nullptr);

} // namespace wilds
