#include "recording/Shelf.hpp"

#include "core/lists.hpp"
#include "recording/Recorder.hpp"
#include "recording/SavedGame.hpp"

#include <map>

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

/// None if the folder cannot be read, since a game can be played all the same.
std::vector<fs::path> savedFilesIfAny() {
    try {
        return savedFiles();
    } catch (const std::runtime_error&) {
        return {};
    }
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

/// Every attempt at a deal but the first is practice. If the first is still unfinished, the others
/// have shown what is to come, so it is assisted.
void compareAttempts(std::vector<Recording>& games) {
    std::sort(games.begin(), games.end(), wasBegunBefore);
    std::map<std::pair<const GameEntry*, Seed>, std::vector<Recording*>> firstsBySeed;
    for (Recording& game : games) {
        std::vector<Recording*>& firsts = firstsBySeed[{game.entry, game.deal.seed}];
        const auto* first = firstWhere(firsts, [&](const Recording* other) {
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
                Recording game = parseRecording(text, games);
                game.file = file;
                game.written = fs::last_write_time(file);
                game.steps = std::vector<Recording::Step>(); // which frees their memory
                (game.isGlimpse() ? shelf.glimpses : shelf.games).push_back(std::move(game));
            }
        } catch (const std::runtime_error& error) {
            shelf.skipped.push_back(nameOf(file) + ": " + error.what());
        }
    }
    std::sort(shelf.skipped.begin(), shelf.skipped.end());
    foldCopies(shelf.games);
    compareAttempts(shelf.games);
    for (Recording& game : shelf.games) {
        game.credit.merge(
            {.assisted = game.isAtStake() && shelf.hasGlimpseOf(*game.entry, game.deal)});
    }
    std::sort(shelf.games.begin(), shelf.games.end(), isListedBefore);
    return shelf;
}

/// Writes into the game's file what only the shelf knows of its credit.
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

std::vector<const Recording*> Shelf::oldestFirst() const {
    auto sorted = mapped(games, [](const Recording& game) { return &game; });
    std::sort(sorted.begin(), sorted.end(),
              [](const Recording* a, const Recording* b) { return wasBegunBefore(*a, *b); });
    return sorted;
}

const Recording* Shelf::firstAttemptAt(const GameEntry& game, const Deal& deal) const {
    const Recording* first = nullptr;
    for (const Recording& other : games) {
        if (isAttemptAt(game, deal, other) && (first == nullptr || wasBegunBefore(other, *first))) {
            first = &other;
        }
    }
    return first;
}

bool Shelf::hasGlimpseOf(const GameEntry& game, const Deal& deal) const {
    return anyOf(glimpses, [&](const Recording& one) { return isAttemptAt(game, deal, one); });
}

Shelf readShelf(Games games) {
    return shelfOf(savedFiles(), games, "");
}

Shelf readShelfIfAny(Games games) {
    return shelfOf(savedFilesIfAny(), games, "");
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
        const GameEntry& game = *findGame(games, deal.game);
        const Shelf attempts = attemptsAt(games, deal);
        const bool practice = attempts.firstAttemptAt(game, deal) != nullptr;
        const bool counts = !practice && game.creditOf(deal).counts();
        return {.practice = practice, .assisted = counts && attempts.hasGlimpseOf(game, deal)};
    }
    std::vector<fs::path> files = savedFilesIfAny();
    const fs::path own = isInStateFolder(file) ? platform::stateFolder() / file.filename() : file;
    files.push_back(own); // if it is among them already, it is taken for its own copy
    for (const Recording& game : shelfOf(files, games, std::to_string(deal.seed)).games) {
        if (game.file == own || contains(game.copies, own)) {
            return game.credit;
        }
    }
    return {};
}

void deleteGame(const Recording& game, const Shelf& shelf, Games games) {
    std::vector files = game.copies;
    files.push_back(game.file);
    if (anyOf(files, isInUse)) {
        throw std::runtime_error("it is being played");
    }
    for (const Recording& other : shelf.games) {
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
