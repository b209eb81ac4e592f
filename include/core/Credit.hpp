#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wilds {

/// What a recording calls a bot that is not one of ours.
inline constexpr std::string_view customBot = "custom";

/// How a game counts. Whatever shows a result asks this.
struct Credit {
    bool practice = false;           ///< its deal had been played before
    std::vector<std::string> aids{}; ///< the names of the options that made it easier
    bool assisted = false;           ///< by a hint, an undo, or a look at what was to come
    std::string bot{};               ///< the one that played any of it

    bool counts() const { return *this == Credit(); }
    bool isBots() const { return !bot.empty(); }
    /// Whether the player has seen more of the deal than its board.
    bool hasSeenMore() const { return assisted || !aids.empty(); }
    /// Whether a result stands even if it is then undone.
    bool isUnhelped() const { return !assisted && !isBots(); }

    /// Adds what is known from elsewhere. Nothing ever gives a game its credit back.
    void merge(const Credit& other);

    /// As on a command line, such as " --debug".
    std::string spelledAids() const;
    /// What to put after a result in a list, such as ", assisted". Empty if the game counts.
    std::string caveat() const;
    /// Every reason why it does not, such as "assisted, practice, with --debug".
    std::string reasons() const;
    /// Those, to put after a result.
    std::string caveats() const { return counts() ? "" : ", " + reasons(); }

    bool operator==(const Credit&) const = default;
};

/// One game of a deal.
struct Attempt {
    Credit own;  ///< as far as the game itself tells
    bool isOpen; ///< it is unfinished, and the player began it
};

/// How one attempt counts, given all those at its deal in the order in which they were begun.
Credit creditOf(std::span<const Attempt> attempts, std::size_t which);

/// Whether a result that counts may yet come of the deal.
bool canStillCount(std::span<const Attempt> attempts);

} // namespace wilds
