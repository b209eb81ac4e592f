#include "recording/Shelf.hpp"

#include "core/lists.hpp"
#include "recording/Recorder.hpp"
#include "recording/SavedGame.hpp"

#include <map>

namespace wilds {
namespace {

namespace fs = std::filesystem;

/// Files of the same second are numbered, and a higher number is no shorter.
bool wasBegunBefore(const ShelvedGame& a, const ShelvedGame& b) {
    const auto place = [](const ShelvedGame& game) {
        const fs::path::string_type& name = game.file.native();
        return std::make_tuple(game.begun, game.credit.practice, name.size(), std::cref(name));
    };
    return place(a) < place(b);
}

/// The latest first. A file's time changes when it is copied, so it only breaks ties.
bool isListedBefore(const ShelvedGame& a, const ShelvedGame& b) {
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

bool isAttemptAt(const GameEntry& game, const Deal& deal, const ShelvedGame& other) {
    return other.entry == &game && other.deal.seed == deal.seed &&
           opensAlike(game, other.deal, deal);
}

/// None if the folder cannot be read, since a game can be played all the same.
std::vector<fs::path> savedFilesIfAny() {
    try {
        return savedFiles();
    } catch (const std::runtime_error&) {
        return {};
    }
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
            original->second->credit.merge(game.credit);
            original->second->lastPlayed = std::max(original->second->lastPlayed, game.lastPlayed);
        }
    }
    games = std::move(kept);
}

/// Every attempt at a deal but the first is practice. If the first is still unfinished, the others
/// have shown what is to come, so it is assisted.
void compareAttempts(std::vector<ShelvedGame>& games) {
    std::sort(games.begin(), games.end(), wasBegunBefore);
    std::map<std::pair<const GameEntry*, Seed>, std::vector<ShelvedGame*>> firstsBySeed;
    for (ShelvedGame& game : games) {
        std::vector<ShelvedGame*>& firsts = firstsBySeed[{game.entry, game.deal.seed}];
        const auto* first = firstWhere(firsts, [&](const ShelvedGame* other) {
            return opensAlike(*game.entry, game.deal, other->deal);
        });
        if (first == nullptr) {
            firsts.push_back(&game);
        } else {
            game.credit.practice = true;
            (*first)->credit.merge({.assisted = (*first)->awaitsPlayer()});
        }
    }
}

/// Those of the files that hold `wanted` anywhere in their text.
Shelf shelfOf(const std::vector<fs::path>& files, Games games, std::string_view wanted) {
    Shelf shelf;
    for (const fs::path& file : files) {
        try {
            // A game that is killed during its first move can leave an empty file.
            const std::string text = readText(file);
            if (!text.empty() && text.find(wanted) != std::string::npos) {
                ShelvedGame game{parseRecording(text, games), file, fs::last_write_time(file)};
                (game.isGlimpse() ? shelf.glimpses : shelf.games).push_back(std::move(game));
            }
        } catch (const std::runtime_error& error) {
            shelf.skipped.push_back(nameOf(file) + ": " + error.what());
        }
    }
    std::sort(shelf.skipped.begin(), shelf.skipped.end());
    foldCopies(shelf.games);
    compareAttempts(shelf.games);
    for (ShelvedGame& game : shelf.games) {
        game.credit.merge(
            {.assisted = game.isAtStake() && shelf.hasGlimpseOf(*game.entry, game.deal)});
    }
    std::sort(shelf.games.begin(), shelf.games.end(), isListedBefore);
    return shelf;
}

/// Writes into the game's file what only the shelf knows of its credit.
void keepCredit(const ShelvedGame& game, Games games) {
    auto lock =
        std::make_unique<platform::LockedFile>(game.file, platform::LockedFile::Mode::reopen);
    const Recording recording = parseRecording(lock->read(mostBytes), games);
    Recorder recorder({}, [](const std::string& cause) { throw std::runtime_error(cause); });
    recorder.adopt(game.file, {std::move(lock)}, recording);
    recorder.mark(game.credit);
}

} // namespace

std::vector<const ShelvedGame*> Shelf::oldestFirst() const {
    auto sorted = mapped(games, [](const ShelvedGame& game) { return &game; });
    std::sort(sorted.begin(), sorted.end(),
              [](const ShelvedGame* a, const ShelvedGame* b) { return wasBegunBefore(*a, *b); });
    return sorted;
}

const ShelvedGame* Shelf::firstAttemptAt(const GameEntry& game, const Deal& deal) const {
    const ShelvedGame* first = nullptr;
    for (const ShelvedGame& other : games) {
        if (isAttemptAt(game, deal, other) && (first == nullptr || wasBegunBefore(other, *first))) {
            first = &other;
        }
    }
    return first;
}

bool Shelf::hasGlimpseOf(const GameEntry& game, const Deal& deal) const {
    return anyOf(glimpses, [&](const ShelvedGame& one) { return isAttemptAt(game, deal, one); });
}

Credit Shelf::creditOfNext(const GameEntry& game, const Deal& deal) const {
    Credit credit = game.creditOf(deal);
    credit.merge({.practice = firstAttemptAt(game, deal) != nullptr});
    credit.merge({.assisted = credit.counts() && hasGlimpseOf(game, deal)});
    return credit;
}

Shelf readShelf(Games games) {
    return shelfOf(savedFiles(), games, "");
}

Shelf attemptsAt(Games games, const Deal& deal) {
    std::vector<fs::path> files = savedFilesIfAny();
    // A daily game's first screen waits for this, so only that day's files are read.
    if (deal.day) {
        std::erase_if(files, [&](const fs::path& one) { return !mayBeDailyOf(*deal.day, one); });
    }
    return shelfOf(files, games, std::to_string(deal.seed));
}

void saveGlimpse(const Deal& deal) {
    Recorder recorder({Destination::Kind::stateFolder}, [](const std::string& /*cause*/) {});
    recorder.begin(deal, {});
    recorder.mark({.assisted = true});
}

Credit creditAmongAttempts(Games games, const Deal& deal, const fs::path& file) {
    if (file.empty()) {
        return attemptsAt(games, deal).creditOfNext(*findGame(games, deal.game), deal);
    }
    std::vector<fs::path> files = savedFilesIfAny();
    const fs::path own = isInStateFolder(file) ? platform::stateFolder() / file.filename() : file;
    files.push_back(own); // if it is among them already, it is taken for its own copy
    for (const ShelvedGame& game : shelfOf(files, games, std::to_string(deal.seed)).games) {
        if (game.file == own || contains(game.copies, own)) {
            return game.credit;
        }
    }
    return {};
}

void deleteGame(const ShelvedGame& game, const Shelf& shelf, Games games) {
    std::vector files = game.copies;
    files.push_back(game.file);
    if (anyOf(files, isInUse)) {
        throw std::runtime_error("it is being played");
    }
    for (const ShelvedGame& other : shelf.games) {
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
