#pragma once

#include "recording/Shelf.hpp"

#include <map>

namespace wilds {

/// The results of the games that were dealt and played alike.
struct Standing {
    struct Win {
        Outcome outcome;
        const ShelvedGame* game;
    };

    const ShelvedGame* sample = nullptr; ///< any one of them
    Credit credit;                       ///< of that one
    int played = 0;
    int streak = 0;
    int longestStreak = 0;
    std::vector<Win> wins{}; ///< the best first

    /// What sets them apart from the games that count, such as " --debug, assisted".
    std::string footing() const;
};

/// By heading, such as "dinos --dinos 40, assisted". They point into the shelf.
std::map<std::string, Standing> standingsOn(const Shelf& shelf);

enum class DayResult : std::uint8_t { played, won };

/// The days on which the user played that day's own daily game. Practice wins nothing.
std::map<Day, DayResult> daysPlayed(const Shelf& shelf);

/// How many days in a row end today, or yesterday, since today can yet be played.
int streakOf(const std::map<Day, DayResult>& days, Day today);

} // namespace wilds
