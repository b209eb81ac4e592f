#include "recording/Shelf.hpp"

#include "recording/SavedGame.hpp"

#include <map>
#include <set>

namespace wilds {
namespace {

namespace fs = std::filesystem;

/// Files of the same second are numbered, and a higher number is no shorter.
bool wasBegunBefore(const ShelvedGame& a, const ShelvedGame& b) {
    if (a.begun != b.begun) {
        return a.begun < b.begun;
    }
    const std::size_t length = a.file.native().size();
    const std::size_t other = b.file.native().size();
    return length != other ? length < other : a.file.native() < b.file.native();
}

/// Options that differ may still deal the same game, as --fair does when its first try is fair.
/// Only the first position can tell.
StateCheck openingOf(const GameEntry& game, const Deal& deal) {
    StateCheck opening = 0;
    playBack(game, game.withoutAids(deal), [&](std::size_t, const Question&, const View& view) {
        opening = stateCheckOf(view);
        return std::nullopt;
    });
    return opening;
}

/// Folds each copy into the game that goes furthest.
void foldCopies(std::vector<ShelvedGame>& games) {
    std::sort(games.begin(), games.end(), [](const ShelvedGame& a, const ShelvedGame& b) {
        return a.links.size() != b.links.size() ? a.links.size() > b.links.size()
                                                : wasBegunBefore(a, b);
    });
    std::vector<ShelvedGame> kept;
    kept.reserve(games.size());
    std::multimap<std::pair<Seed, std::string>, ShelvedGame*> byHeader;
    for (ShelvedGame& game : games) {
        const std::pair header(game.deal.seed, game.date);
        const auto [first, last] = byHeader.equal_range(header);
        const auto original = std::find_if(first, last, [&](const auto& entry) {
            const ShelvedGame& other = *entry.second;
            return other.entry == game.entry &&
                   std::equal(game.links.begin(), game.links.end(), other.links.begin());
        });
        if (original == last) {
            byHeader.emplace(header, &kept.emplace_back(std::move(game)));
        } else {
            original->second->copies.push_back(game.file);
            original->second->assisted |= game.assisted;
            original->second->lastPlayed = std::max(original->second->lastPlayed, game.lastPlayed);
        }
    }
    games = std::move(kept);
}

void markPractice(std::vector<ShelvedGame>& games) {
    std::map<std::pair<const GameEntry*, Seed>, std::vector<ShelvedGame*>> bySeed;
    for (ShelvedGame& game : games) {
        game.practice = game.deal.find("practice") != nullptr;
        bySeed[{game.entry, game.deal.seed}].push_back(&game);
    }
    for (auto& [seed, attempts] : bySeed) {
        if (attempts.size() == 1) {
            continue;
        }
        std::sort(attempts.begin(), attempts.end(), [](const ShelvedGame* a, const ShelvedGame* b) {
            return wasBegunBefore(*a, *b);
        });
        std::set<std::string> variants;
        std::set<StateCheck> openings;
        for (ShelvedGame* game : attempts) {
            const bool isNew = variants.insert(game->entry->variantOf(game->deal)).second &&
                               openings.insert(openingOf(*game->entry, game->deal)).second;
            game->practice = game->practice || !isNew;
        }
    }
}

/// A file's time changes when it is copied, so it only breaks ties.
void sortLatestFirst(std::vector<ShelvedGame>& games) {
    std::vector<std::tuple<Order, fs::file_time_type, std::size_t>> keys;
    for (const ShelvedGame& game : games) {
        std::error_code ignored;
        keys.emplace_back(game.lastPlayed, fs::last_write_time(game.file, ignored), keys.size());
    }
    std::sort(keys.rbegin(), keys.rend());
    std::vector<ShelvedGame> sorted;
    sorted.reserve(games.size());
    for (const auto& [order, time, index] : keys) {
        sorted.push_back(std::move(games[index]));
    }
    games = std::move(sorted);
}

} // namespace

std::vector<const ShelvedGame*> Shelf::oldestFirst() const {
    std::vector<const ShelvedGame*> sorted;
    sorted.reserve(games.size());
    for (const ShelvedGame& game : games) {
        sorted.push_back(&game);
    }
    std::sort(sorted.begin(), sorted.end(),
              [](const ShelvedGame* a, const ShelvedGame* b) { return wasBegunBefore(*a, *b); });
    return sorted;
}

Shelf readShelf(Games games, std::string_view dailyDate) {
    Shelf shelf;
    for (fs::path& file : savedFiles()) {
        if (!dailyDate.empty() && !mayBeDailyOf(dailyDate, file)) {
            continue;
        }
        try {
            // A game that is killed during its first move can leave an empty file.
            if (const std::string text = readRecordingText(file); !text.empty()) {
                Recording recording = parseRecording(text, games);
                shelf.games.push_back({std::move(recording), std::move(file), {}});
            }
        } catch (const std::runtime_error& error) {
            shelf.skipped.push_back(nameOf(file) + ": " + error.what());
        }
    }
    std::sort(shelf.skipped.begin(), shelf.skipped.end());
    foldCopies(shelf.games);
    markPractice(shelf.games);
    sortLatestFirst(shelf.games);
    return shelf;
}

const ShelvedGame* firstAttemptAt(const Shelf& shelf, const GameEntry& game, const Deal& deal) {
    const ShelvedGame* first = nullptr;
    for (const ShelvedGame& other : shelf.games) {
        if (other.entry == &game && other.deal.seed == deal.seed &&
            (first == nullptr || wasBegunBefore(other, *first)) &&
            openingOf(game, other.deal) == openingOf(game, deal)) {
            first = &other;
        }
    }
    return first;
}

} // namespace wilds
