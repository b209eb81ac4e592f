#pragma once

// The first tries at a day's puzzles. Each day has a file.

#include "catalog/Puzzle.hpp"
#include "recording/files.hpp"

#include <map>

namespace wilds {

/// How the first try at a puzzle went.
enum class Try : std::uint8_t { none, solved, missed };

struct Tries {
    std::array<Try, puzzlesPerDay> results{}; ///< by level
    std::string begun{};                      ///< the timestamp of the first of them

    Try at(int level) const { return results[indexOf(level - 1)]; }
    bool isDecided(int level) const { return at(level) != Try::none; }
    int count(Try kind) const {
        return static_cast<int>(std::count(results.begin(), results.end(), kind));
    }
    int decided() const { return count(Try::solved) + count(Try::missed); }
    /// Of the levels; 0 if none is solved.
    int highestSolved() const;

    /// A puzzle that is decided stays as it is.
    void add(int level, Try result, const std::string& when);
};

/// Throws std::runtime_error with the line and the cause.
Tries parseTries(std::string_view text);

// The next two throw std::runtime_error with the file and the cause, and then leave it as it is.

/// Empty if the day has no file.
Tries loadTries(Day day);
/// Returns all the day's tries, with any that another terminal has made.
Tries storeTry(Day day, int level, Try result);

/// What the files of all days say.
struct TriesByDay {
    std::map<Day, Tries> sound;
    std::map<Day, std::string> damaged; ///< with the file and the cause
};

TriesByDay loadAllTries();

} // namespace wilds
