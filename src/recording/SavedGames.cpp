#include "recording/SavedGames.hpp"

#include "core/lists.hpp"
#include "recording/Recorder.hpp"
#include "recording/VerifiedGame.hpp"

#include <map>
#include <utility>

namespace wilds {
namespace {

namespace fs = std::filesystem;

/// Files of the same second are numbered, and a higher number is no shorter.
bool wasBegunBefore(const Recording& a, const Recording& b) {
    const auto place = [](const Recording& game) {
        const fs::path::string_type& name = game.file.native();
        return std::make_tuple(game.begun, game.credit.practice, name.size(), std::cref(name));
    };
    return place(a) < place(b);
}

/// The latest first. A file's time changes when it is copied, so it only breaks ties.
bool isListedBefore(const Recording& a, const Recording& b) {
    if (std::tie(a.lastPlayed, a.written) != std::tie(b.lastPlayed, b.written)) {
        return std::tie(a.lastPlayed, a.written) > std::tie(b.lastPlayed, b.written);
    }
    return a.links.size() != b.links.size() ? a.links.size() < b.links.size()
                                            : wasBegunBefore(b, a);
}

StateCheck openingOf(const GameEntry& game, const Deal& deal) {
    StateCheck opening = 0;
    playBack(game, game.withoutAids(deal), [&](std::size_t, const Question&, const View& view) {
        opening = stateCheckOf(view);
        return std::nullopt;
    });
    return opening;
}

/// For deals of one seed. Options that differ may still deal the same game, as --fair does when its
/// first try is fair. Only the first position can tell.
bool opensAlike(const GameEntry& game, const Deal& a, const Deal& b) {
    return game.variantOf(a) == game.variantOf(b) || openingOf(game, a) == openingOf(game, b);
}

bool isAttemptAt(const GameEntry& game, const Deal& deal, const Recording& other) {
    return other.entry == &game && other.deal.seed == deal.seed &&
           opensAlike(game, other.deal, deal);
}

/// Folds each copy into the game that goes furthest.
void foldCopies(std::vector<Recording>& games) {
    std::sort(games.begin(), games.end(), [](const Recording& a, const Recording& b) {
        return a.links.size() != b.links.size() ? a.links.size() > b.links.size()
                                                : wasBegunBefore(a, b);
    });
    std::vector<Recording> kept;
    kept.reserve(games.size());
    std::multimap<std::pair<Seed, std::string>, Recording*> byHeader;
    for (Recording& game : games) {
        const std::pair header(game.deal.seed, game.date);
        const auto [first, last] = byHeader.equal_range(header);
        const auto original = std::find_if(first, last, [&](const auto& entry) {
            const Recording& other = *entry.second;
            return other.entry == game.entry &&
                   std::equal(game.links.begin(), game.links.end(), other.links.begin());
        });
        if (original == last) {
            byHeader.emplace(header, &kept.emplace_back(std::move(game)));
        } else {
            original->second->copies.push_back(game.file);
            original->second->credit.merge(game.credit);
            original->second->lastPlayed = std::max(original->second->lastPlayed, game.lastPlayed);
        }
    }
    games = std::move(kept);
}

/// The attempts at each deal, in the order in which they were begun.
std::vector<std::vector<Recording>> byDeal(std::vector<Recording> games) {
    std::sort(games.begin(), games.end(), wasBegunBefore);
    std::vector<std::vector<Recording>> deals;
    std::multimap<Seed, std::size_t> placesBySeed;
    for (Recording& game : games) {
        const auto [first, last] = placesBySeed.equal_range(game.deal.seed);
        auto place = std::find_if(first, last, [&](const auto& entry) {
            return isAttemptAt(*game.entry, game.deal, deals[entry.second][0]);
        });
        if (place == last) {
            place = placesBySeed.emplace(game.deal.seed, deals.size());
            deals.emplace_back();
        }
        deals[place->second].push_back(std::move(game));
    }
    return deals;
}

void giveCredit(std::vector<Recording>& attempts) {
    const std::vector<Attempt> own = mapped(attempts, &Recording::asAttempt);
    for (std::size_t i = 0; i < attempts.size(); ++i) {
        attempts[i].credit = creditOf(own, i);
    }
}

/// An attempt with no move is the start of any other, and must not be resumed in its place.
void foldStarts(std::vector<Recording>& attempts) {
    const auto hasMove = [](const Recording& game) { return !game.links.empty(); };
    const auto rest = std::max(std::stable_partition(attempts.begin(), attempts.end(), hasMove),
                               attempts.begin() + 1);
    for (auto start = rest; start != attempts.end(); ++start) {
        append(attempts[0].copies, start->copies);
        attempts[0].copies.push_back(start->file);
    }
    attempts.erase(rest, attempts.end());
}

/// Those of the files that hold `wanted` anywhere in their text.
SavedGames savedGamesIn(const std::vector<fs::path>& files, Games games, std::string_view wanted) {
    SavedGames saved;
    for (const fs::path& file : files) {
        try {
            // A game that is killed during its first move can leave an empty file.
            const std::string text = readText(file);
            if (!text.empty() && text.find(wanted) != std::string::npos) {
                Recording& game = saved.games.emplace_back(parseRecording(text, games));
                game.file = file;
                std::error_code ignored;
                game.written = fs::last_write_time(file, ignored);
                game.steps = std::vector<Recording::Step>(); // which frees their memory
                game.undoneSteps = std::vector<Recording::Step>();
            }
        } catch (const std::runtime_error& error) {
            saved.skipped.push_back(nameOf(file) + ": " + error.what());
        }
    }
    std::sort(saved.skipped.begin(), saved.skipped.end());
    foldCopies(saved.games);
    for (std::vector<Recording>& attempts : byDeal(std::exchange(saved.games, {}))) {
        giveCredit(attempts);
        foldStarts(attempts);
        std::move(attempts.begin(), attempts.end(), std::back_inserter(saved.games));
    }
    std::sort(saved.games.begin(), saved.games.end(), isListedBefore);
    return saved;
}

/// As the state folder's own list spells it, if it is there.
fs::path asListed(const fs::path& file) {
    return isInStateFolder(file) ? platform::stateFolder() / file.filename() : file;
}

/// Writes into the game's file what only the other attempts show of its credit.
void keepCredit(const Recording& game, Games games) {
    auto lock =
        std::make_unique<platform::LockedFile>(game.file, platform::LockedFile::Mode::reopen);
    Recording recording = parseRecording(lock->read(mostBytes), games);
    recording.file = game.file;
    Recorder recorder({}, [](const std::string& cause) { throw std::runtime_error(cause); });
    recorder.adopt(recording, {std::move(lock)});
    recorder.mark(game.credit);
}

} // namespace

std::vector<const Recording*> SavedGames::oldestFirst() const {
    auto sorted = mapped(games, [](const Recording& game) { return &game; });
    std::sort(sorted.begin(), sorted.end(),
              [](const Recording* a, const Recording* b) { return wasBegunBefore(*a, *b); });
    return sorted;
}

const Recording* SavedGames::firstAttemptAt(const GameEntry& game, const Deal& deal) const {
    const Recording* first = nullptr;
    for (const Recording& other : games) {
        if (isAttemptAt(game, deal, other) && (first == nullptr || wasBegunBefore(other, *first))) {
            first = &other;
        }
    }
    return first;
}

SavedGames readSavedGames(Games games) {
    return savedGamesIn(savedFiles(), games, "");
}

SavedGames readSavedGamesIfAny(Games games) {
    return savedGamesIn(savedFilesIfAny(), games, "");
}

std::vector<Recording> attemptsAt(Games games, const Deal& deal, const fs::path& own) {
    std::vector<fs::path> files = savedFilesIfAny();
    if (!own.empty()) {
        files.push_back(asListed(own)); // if it is among them already, it is taken for its own copy
    } else if (deal.day) {
        // A daily game's first screen waits for this, so only that day's files are read.
        std::erase_if(files, [&](const fs::path& one) { return !mayBeDailyOf(*deal.day, one); });
    }
    std::vector<Recording> attempts = savedGamesIn(files, games, std::to_string(deal.seed)).games;
    const GameEntry& game = *findGame(games, deal.game);
    std::erase_if(attempts, [&](const Recording& one) { return !isAttemptAt(game, deal, one); });
    std::sort(attempts.begin(), attempts.end(), wasBegunBefore);
    return attempts;
}

Credit creditAmong(const std::vector<Recording>& attempts, const fs::path& file) {
    const fs::path own = asListed(file);
    const auto found = std::find_if(attempts.begin(), attempts.end(), [&](const Recording& game) {
        return game.file == own || contains(game.copies, own);
    });
    std::vector<Attempt> all = mapped(attempts, &Recording::asAttempt);
    if (found == attempts.end()) {
        all.push_back({.own = {}, .isOpen = true});
    }
    return creditOf(all, indexOf(found - attempts.begin()));
}

bool canStillCount(const std::vector<Recording>& attempts) {
    return canStillCount(std::span<const Attempt>(mapped(attempts, &Recording::asAttempt)));
}

void beginAssisted(const Deal& deal) {
    Recorder recorder({Destination::Kind::stateFolder}, [](const std::string& /*cause*/) {});
    recorder.begin(deal, {});
    recorder.mark({.assisted = true});
}

void deleteGame(const Recording& game, const SavedGames& saved, Games games) {
    std::vector files = game.copies;
    files.push_back(game.file);
    if (anyOf(files, isInUse)) {
        throw std::runtime_error("it is being played");
    }
    for (const Recording& other : saved.games) {
        if (&other != &game && other.deal.seed == game.deal.seed && !other.credit.counts()) {
            if (isInUse(other.file)) {
                throw std::runtime_error("another attempt at its deal is being played");
            }
            keepCredit(other, games);
        }
    }
    for (const fs::path& file : files) {
        if (std::error_code error; !fs::remove(file, error) && error) {
            throw std::system_error(error);
        }
    }
}

} // namespace wilds
