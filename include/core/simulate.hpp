#pragma once

#include "core/Bot.hpp"
#include "core/Deal.hpp"

#include <functional>
#include <memory>

namespace wilds {

using BotMaker = std::function<std::unique_ptr<Bot>()>;

struct Trial {
    /// Deals and plays one game in the current session. Called from several threads at once.
    std::function<void()> play;
    /// Called once for each thread.
    BotMaker makeBot;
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

/// How one game went for a bot.
struct BotResult {
    Seed seed = 0;
    int turns = 0;
    std::optional<Outcome> outcome{}; ///< nothing if it stalled

    bool won() const { return outcome && outcome->won; }
};

struct Tally {
    std::uint64_t games = 0;
    std::uint64_t wins = 0;
    std::uint64_t unfinished = 0; ///< stalled: stopped at botTurnLimit
    std::uint64_t turns = 0;
    /// lengths[n] counts the games whose number of turns has n binary digits.
    std::array<std::uint64_t, 16> lengths{};
    std::uint64_t leftInWins = 0; ///< the sum of Outcome::left over the wins
    // The first few of each.
    std::vector<Seed> lostSeeds{};
    std::vector<Seed> stalledSeeds{};

    void add(const BotResult& result);

    double meanLeftInWins() const {
        return wins == 0 ? 0 : static_cast<double>(leftInWins) / static_cast<double>(wins);
    }
    double winRate() const;
    /// Wilson's 95% interval for the win rate.
    Interval interval() const;

    bool operator==(const Tally&) const = default;
};

/// Plays whole games through the real classes. The result is the same for any number of threads.
Tally simulate(const Trial& trial);

/// Two bots on the same seeds.
struct Duel {
    Tally ours;
    Tally theirs;
    std::uint64_t onlyOurs = 0; ///< the games that we won and they did not
    std::uint64_t onlyTheirs = 0;

    double difference() const { return ours.winRate() - theirs.winRate(); }
    /// Agresti and Min's 95% interval for that, which allows for the games being in pairs.
    Interval interval() const;
};

Duel compare(const Trial& trial, const BotMaker& makeRival);

} // namespace wilds
