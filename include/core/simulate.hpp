#pragma once

#include "core/Bot.hpp"

#include <functional>
#include <memory>

namespace wilds {

struct Trial {
    /// Deals and plays one game in the current session. Called from several threads at once.
    std::function<void()> play;
    /// Called once for each thread.
    std::function<std::unique_ptr<Bot>()> makeBot;
    std::uint64_t games = 1000;
    Seed seed = 0;   ///< game i has the seed `seed` + i
    int threads = 0; ///< 0 for one on each core

    /// Called ten times a second with the number of games begun. False stops the trial early.
    std::function<bool(std::uint64_t)> keepGoing{};
};

struct Interval {
    double low;
    double high;
};

struct Tally {
    std::uint64_t games = 0;
    std::uint64_t wins = 0;
    std::uint64_t unfinished = 0; ///< stopped at botTurnLimit
    std::uint64_t turns = 0;
    /// lengths[n] counts the games whose number of turns has n binary digits.
    std::array<std::uint64_t, 16> lengths{};
    std::uint64_t leftInWins = 0; ///< the sum of Outcome::left over the wins

    double winRate() const;
    /// Wilson's 95% interval for the win rate.
    Interval interval() const;

    bool operator==(const Tally&) const = default;
};

/// Plays whole games through the real classes. The result is the same for any number of threads.
Tally simulate(const Trial& trial);

} // namespace wilds
