#pragma once

#include "recording/files.hpp"

namespace wilds {

struct ShelvedGame : Summary {
    std::filesystem::path file;
    std::vector<std::filesystem::path> copies; ///< of it, or of its beginning
    bool practice = false;                     ///< its deal had been played before

    bool isByBot() const { return deal.find("bot") != nullptr; }
};

/// The user's saved games. Every line of each has been checked, though not played.
struct Shelf {
    std::vector<ShelvedGame> games;   ///< the one that was played last comes first
    std::vector<std::string> skipped; ///< each file that is no sound recording, with the cause

    /// In the order in which they were begun.
    std::vector<const ShelvedGame*> oldestFirst() const;
};

/// With a date, it reads only the files that may be of that day's daily game. Throws
/// std::runtime_error if the folder is there but cannot be read.
Shelf readShelf(Games games, std::string_view dailyDate = "");

/// The first game on the shelf that began from the same position. Null if there is none.
const ShelvedGame* firstAttemptAt(const Shelf& shelf, const GameEntry& game, const Deal& deal);

} // namespace wilds
