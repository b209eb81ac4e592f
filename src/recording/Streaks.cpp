#include "recording/Streaks.hpp"

#include "catalog/Puzzle.hpp"
#include "core/text.hpp"
#include "recording/Logbook.hpp"

namespace wilds {
namespace {

constexpr Logbook streakBook{.format = "wilds streaks",
                             .version = 2,
                             .mostWords = 2,
                             .holds = "streaks",
                             .expected = "a seed, a streak, a level and a time"};
constexpr std::string_view streakFile = "streaks";

Logbook::Take into(Streaks& streaks) {
    return [&streaks](const Logbook::Entry& entry) {
        const std::optional<Seed> run = parseNumber<Seed>(entry.number);
        const int streak = parseNumber<int>(entry.words[0]).value_or(-1);
        if (!run || streak < 0) {
            return false;
        }
        streaks.bySeed[*run] = std::max(streaks.bySeed[*run], streak);
        if (entry.words.size() == 1) {
            return true; // version 1 has no levels
        }
        const int level = parseNumber<int>(entry.words[1]).value_or(0);
        streaks.latest = {level, streak};
        streaks.highestSolved = std::max(streaks.highestSolved, streak > 0 ? level : 0);
        return level >= 1 && level <= highestLevel;
    };
}

} // namespace

int Streaks::best() const {
    int best = 0;
    for (const auto& [run, streak] : bySeed) {
        best = std::max(best, streak);
    }
    return best;
}

Streaks loadStreaks() {
    Streaks streaks;
    streakBook.load(streakFile, into(streaks));
    return streaks;
}

void storeRunTry(Seed run, RunTry result) {
    Streaks before;
    streakBook.add(streakFile, concat(run, ' ', result.streak, ' ', result.level), into(before));
}

} // namespace wilds
