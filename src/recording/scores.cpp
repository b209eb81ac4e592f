#include "recording/scores.hpp"

namespace wilds {

std::map<std::string, Standing> standingsOn(const Shelf& shelf) {
    std::map<std::string, Standing> standings;
    const auto count = [&](const ShelvedGame& game, const Outcome& outcome, bool assisted) {
        const std::string aids = game.entry->aidsOf(game.deal);
        std::string footing = game.practice && aids.empty() ? "practice" : "";
        footing = assisted ? "assisted" : footing;
        Standing& standing = standings[game.entry->variantOf(game.deal) + aids +
                                       (footing.empty() ? "" : ", " + footing)];
        standing.sample = &game;
        standing.footing = footing;
        ++standing.played;
        standing.streak = outcome.won ? standing.streak + 1 : 0;
        standing.longestStreak = std::max(standing.longestStreak, standing.streak);
        if (outcome.won) {
            standing.wins.push_back({outcome, &game});
        }
    };
    for (const ShelvedGame* game : shelf.oldestFirst()) {
        if (game->undoneOutcome && !game->isByBot()) {
            count(*game, *game->undoneOutcome, false);
        }
        if (game->outcome && !game->isByBot()) {
            count(*game, *game->outcome, game->assisted);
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
        if (daily == nullptr || game.isByBot() || !game.date.starts_with(daily->value)) {
            continue;
        }
        DayResult& result = days[dayOf(daily->value).value()];
        const bool helped =
            game.practice || game.assisted || !game.entry->aidsOf(game.deal).empty();
        if (game.outcome && game.outcome->won && !helped) {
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
