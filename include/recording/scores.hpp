#pragma once

#include "recording/SavedGames.hpp"
#include "recording/Tries.hpp"

#include <map>

namespace wilds {

/// How a game of the player's ended. One whose loss was undone may have two.
struct Finish {
    Outcome outcome;
    const Recording* game;
    Credit credit;
};

/// The oldest first. They point into `saved`.
std::vector<Finish> finishesOn(const SavedGames& saved);

/// The results of the games that were dealt and played alike.
struct Standing {
    const Recording* sample = nullptr; ///< the latest of them
    Credit credit;                     ///< of that one
    int played = 0;
    int streak = 0;
    int longestStreak = 0;
    bool streakIsRecord = false; ///< no earlier one was as long
    std::vector<Finish> wins{};  ///< the best first

    /// What sets them apart from the games that count, such as " --debug, assisted".
    std::string qualifier() const;
};

/// A script's lines count the home screen's dailies with the other games of their variant.
enum class Dailies : std::uint8_t { apart, mixedIn };

/// By heading, such as "dinos --dinos 40, assisted". They point into `saved`.
std::map<std::string, Standing> standingsOn(const SavedGames& saved, Dailies dailies);

/// A sentence on the record that the win of this deal has set. Empty if it has set none.
std::string newBestOf(const Deal& deal, const SavedGames& saved);

enum class DayResult : std::uint8_t { played, won };

/// The days on which the user began that day's own daily game or its puzzles on time. Practice wins
/// nothing, and the puzzles only if all are solved.
std::map<Day, DayResult> daysPlayed(const SavedGames& saved, const TriesByDay& tries);

/// How many days in a row end today, or yesterday, since today can yet be played.
int streakOf(const std::map<Day, DayResult>& days, Day today);

int longestStreakOf(const std::map<Day, DayResult>& days);

} // namespace wilds
