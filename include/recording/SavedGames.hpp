#pragma once

#include "recording/files.hpp"

namespace wilds {

/// The user's saved games. Every line of each has been checked, though not played, and their steps
/// are dropped. Each one's credit allows for the other attempts at its deal, which its own file may
/// not know of.
struct SavedGames {
    std::vector<Recording> games;     ///< the one that was played last comes first
    std::vector<std::string> skipped; ///< each file that is no sound recording, with the cause

    /// In the order in which they were begun.
    std::vector<const Recording*> oldestFirst() const;

    /// The first game that began from the same position. Null if there is none.
    const Recording* firstAttemptAt(const GameEntry& game, const Deal& deal) const;
};

/// Throws std::runtime_error if the folder is there but cannot be read.
SavedGames readSavedGames(Games games);
/// Empty in that case.
SavedGames readSavedGamesIfAny(Games games);

/// The saved games of one deal, in the order in which they were begun. The game in `own` is among
/// them, wherever that file is. Empty if the folder cannot be read.
std::vector<Recording> attemptsAt(Games games, const Deal& deal,
                                  const std::filesystem::path& own = {});

/// The credit of the one of those that is in that file. Without one, the game comes after them all.
Credit creditAmong(const std::vector<Recording>& attempts, const std::filesystem::path& file);

/// Whether a result that counts may yet come of their deal.
bool canStillCount(const std::vector<Recording>& attempts);

/// Begins the file of an assisted attempt, for help that no other file will tell of. If it cannot
/// be written, the player has the benefit.
void beginAssisted(const Deal& deal);

/// Removes a saved game with its copies, or else nothing. Other attempts at its deal keep
/// the credit that they have. Throws std::runtime_error with the cause.
void deleteGame(const Recording& game, const SavedGames& saved, Games games);

} // namespace wilds
