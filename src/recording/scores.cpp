#include "recording/scores.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {

std::string Standing::qualifier() const {
    return credit.spelledAids() +
           (!credit.aids.empty() && credit.isUnhelped() ? "" : credit.caveat());
}

std::vector<Finish> finishesOn(const SavedGames& saved) {
    std::vector<Finish> finishes;
    for (const Recording* game : saved.oldestFirst()) {
        if (game->undoneOutcome) {
            finishes.push_back({*game->undoneOutcome, game, game->creditBeforeUndo()});
        }
        if (game->outcome && !game->credit.isBots()) {
            finishes.push_back({*game->outcome, game, game->credit});
        }
    }
    return finishes;
}

std::map<std::string, Standing> standingsOn(const SavedGames& saved, Dailies dailies) {
    std::map<std::string, Standing> standings;
    for (const Finish& finish : finishesOn(saved)) {
        const Recording& game = *finish.game;
        const Standing first{.sample = &game, .credit = finish.credit};
        const bool apart = dailies == Dailies::apart && game.entry->isHomeDaily(game.deal);
        const std::string heading =
            (apart ? "daily " : "") + game.entry->variantOf(game.deal) + first.qualifier();
        Standing& standing = standings.try_emplace(heading, first).first->second;
        standing.sample = &game;
        ++standing.played;
        standing.streak = finish.outcome.won ? standing.streak + 1 : 0;
        standing.streakIsRecord = standing.streak > standing.longestStreak;
        standing.longestStreak = std::max(standing.longestStreak, standing.streak);
        if (finish.outcome.won) {
            standing.wins.push_back(finish);
        }
    }
    // The best win leaves most, and then takes fewest turns.
    for (auto& [heading, standing] : standings) {
        sortBy(standing.wins, [](const Finish& win) {
            return std::pair(-std::int64_t{win.outcome.left}, win.outcome.turns);
        });
    }
    return standings;
}

std::string newBestOf(const Deal& deal, const SavedGames& saved) {
    const auto isOurs = [&](const Recording& game) {
        return game.deal.seed == deal.seed &&
               game.entry->variantOf(game.deal) == game.entry->variantOf(deal);
    };
    for (const auto& [heading, standing] : standingsOn(saved, Dailies::apart)) {
        const std::vector<Finish>& wins = standing.wins;
        if (!standing.credit.counts() || wins.empty()) {
            continue;
        }
        const GameEntry& entry = *standing.sample->entry;
        const std::string title = lowered(entry.titleOf(standing.sample->deal));
        if (isOurs(*wins[0].game) && wins.size() == 1) {
            return "Your first win in the " + title + '!';
        }
        if (isOurs(*wins[0].game) && wins[0].outcome.left > wins[1].outcome.left) {
            return "Your best in the " + title + '!';
        }
        if (isOurs(*standing.sample) && !entry.hasPar && standing.streakIsRecord) {
            return std::to_string(standing.streak) + " wins in a row, your longest run!";
        }
    }
    return "";
}

std::map<Day, DayResult> daysPlayed(const SavedGames& saved, const TriesByDay& tries) {
    std::map<Day, DayResult> days;
    for (const auto& [day, those] : tries.sound) {
        if (timingOf(those.begun, day) == Timing::onTime) {
            const bool won = those.count(Try::solved) == puzzlesPerDay;
            days[day] = won ? DayResult::won : DayResult::played;
        }
    }
    for (const Recording& game : saved.games) {
        if (!game.deal.day || game.credit.isBots() ||
            timingOf(game.date, *game.deal.day) != Timing::onTime) {
            continue;
        }
        DayResult& result = days[*game.deal.day];
        if (game.outcome && game.outcome->won && game.credit.counts()) {
            result = DayResult::won;
        }
    }
    return days;
}

int streakOf(const std::map<Day, DayResult>& days, Day today) {
    constexpr std::chrono::days oneDay{1};
    int streak = 0;
    for (Day day = days.contains(today) ? today : today - oneDay; days.contains(day);
         day -= oneDay) {
        ++streak;
    }
    return streak;
}

int longestStreakOf(const std::map<Day, DayResult>& days) {
    int longest = 0;
    for (const auto& [day, result] : days) {
        longest = std::max(longest, streakOf(days, day));
    }
    return longest;
}

} // namespace wilds
