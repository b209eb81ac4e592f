#pragma once

#include "core/View.hpp"
#include "launcher/History.hpp"
#include "launcher/Options.hpp"
#include "recording/shelf.hpp"

namespace wilds {

/// The state check for the moment that `view` shows, in the current session.
StateCheck stateCheckOf(const View& view);

/// A recording that has been played through the real game and holds.
struct SavedGame {
    std::filesystem::path file;
    Recording recording;
    Options options; ///< that deal it
    History history;
    bool midTurn = false;           ///< whether it stops between two questions of a turn
    int turns = 0;                  ///< that are complete
    std::optional<Outcome> outcome; ///< even if the file stops just before its result line

    /// Such as "won in 8 turns, assisted".
    std::string result() const;

    /// About a torn line. Empty if there is none.
    std::string notice() const;
};

/// `base` gives the options that a recording has no say in. Throws RecordingError.
SavedGame verify(Recording recording, const Options& base);

/// Reads and verifies. Throws std::runtime_error with the file, the line and the cause.
SavedGame loadGame(const std::filesystem::path& file, const Options& base);

/// The game in the file that `options` names, or else the latest. Says on stderr if it is torn.
SavedGame loadChosenGame(const Options& options);

} // namespace wilds
