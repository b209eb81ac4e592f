#pragma once

#include "recording/files.hpp"

namespace wilds {

/// The user's saved games. Every line of each has been checked, though not played, and their steps
/// are dropped. Each one's credit allows for the other attempts at its deal, which its own file may
/// not know of.
struct Shelf {
    std::vector<Recording> games; ///< the one that was played last comes first
    std::vector<Recording> glimpses;
    std::vector<std::string> skipped; ///< each file that is no sound recording, with the cause

    /// In the order in which they were begun.
    std::vector<const Recording*> oldestFirst() const;

    /// The first game that began from the same position. Null if there is none.
    const Recording* firstAttemptAt(const GameEntry& game, const Deal& deal) const;

    bool hasGlimpseOf(const GameEntry& game, const Deal& deal) const;
};

/// Throws std::runtime_error if the folder is there but cannot be read.
Shelf readShelf(Games games);
/// Empty in that case.
Shelf readShelfIfAny(Games games);

/// The part of it that bears on one deal. Empty if the folder cannot be read.
Shelf attemptsAt(Games games, const Deal& deal);

/// Saves a glimpse of the deal, so that an attempt at it that is open or yet to come is assisted.
/// If it cannot be written, the player has the benefit.
void saveGlimpse(const Deal& deal);

/// What the saved attempts at a deal say of the credit of the one in `file`. That is empty for an
/// attempt that has no file, which comes after them all.
Credit creditAmongAttempts(Games games, const Deal& deal, const std::filesystem::path& file);

/// Removes a game of the shelf with its copies, or else nothing. Other attempts at its deal keep
/// the credit that they have. Throws std::runtime_error with the cause.
void deleteGame(const Recording& game, const Shelf& shelf, Games games);

} // namespace wilds
