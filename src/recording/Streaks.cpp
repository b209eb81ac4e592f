#include "recording/Streaks.hpp"

#include "core/text.hpp"
#include "recording/Logbook.hpp"

namespace wilds {
namespace {

constexpr Logbook streakBook{"wilds streaks", 1, "streaks", "a seed, a streak and a time"};
constexpr std::string_view streakFile = "streaks";

Logbook::Take into(Streaks& streaks) {
    return [&streaks](const Logbook::Entry& entry) {
        const std::optional<Seed> run = parseNumber<Seed>(entry.number);
        const int streak = parseNumber<int>(entry.word).value_or(-1);
        if (!run || streak < 0) {
            return false;
        }
        streaks.bySeed[*run] = std::max(streaks.bySeed[*run], streak);
        return true;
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

void storeStreak(Seed run, int streak) {
    Streaks before;
    streakBook.add(streakFile, concat(run, ' ', streak), into(before));
}

} // namespace wilds
