#include "recording/scores.hpp"

namespace wilds {

std::string Standing::footing() const {
    return credit.aids + (credit.kind() == Credit::Kind::aided ? "" : credit.caveat());
}

std::map<std::string, Standing> standingsOn(const Shelf& shelf) {
    std::map<std::string, Standing> standings;
    const auto count = [&](const ShelvedGame& game, const Outcome& outcome, const Credit& credit) {
        const Standing first{.sample = &game, .credit = credit};
        const std::string heading = game.entry->variantOf(game.deal) + first.footing();
        Standing& standing = standings.try_emplace(heading, first).first->second;
        ++standing.played;
        standing.streak = outcome.won ? standing.streak + 1 : 0;
        standing.longestStreak = std::max(standing.longestStreak, standing.streak);
        if (outcome.won) {
            standing.wins.push_back({outcome, &game});
        }
    };
    for (const ShelvedGame* game : shelf.oldestFirst()) {
        if (game->undoneOutcome) {
            count(*game, *game->undoneOutcome, game->creditBeforeUndo());
        }
        if (game->outcome && game->credit.kind() != Credit::Kind::bots) {
            count(*game, *game->outcome, game->credit);
        }
    }
    // The best win leaves most, and then takes fewest turns.
    for (auto& [heading, standing] : standings) {
        std::stable_sort(standing.wins.begin(), standing.wins.end(),
                         [](const Standing::Win& a, const Standing::Win& b) {
                             return std::tie(b.outcome.left, a.outcome.turns) <
                                    std::tie(a.outcome.left, b.outcome.turns);
                         });
    }
    return standings;
}

std::map<Day, DayResult> daysPlayed(const Shelf& shelf) {
    std::map<Day, DayResult> days;
    for (const ShelvedGame& game : shelf.games) {
        const Setting* daily = game.deal.find("daily");
        if (daily == nullptr || game.credit.kind() == Credit::Kind::bots ||
            !game.date.starts_with(daily->value)) {
            continue;
        }
        DayResult& result = days[dayOf(daily->value).value()];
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

} // namespace wilds
