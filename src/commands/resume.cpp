#include "commands/commands.hpp"
#include "core/text.hpp"
#include "play/Sitting.hpp"

namespace wilds {
namespace {

namespace fs = std::filesystem;
using platform::LockedFile;

struct Claim {
    WriteAccess access;
    VerifiedGame game;
    std::vector<std::string> notices;
};

/// Locks the file and reads it through the lock, so that what we read is what we append to.
Claim claim(const fs::path& file, Games games) {
    if (std::error_code ignored; fs::is_other(file, ignored)) {
        throw std::runtime_error(nameOf(file) +
                                 " is a pipe or a device; save the game in a file first");
    }
    Claim claimed;
    try {
        claimed.access.file = std::make_unique<LockedFile>(file, LockedFile::Mode::reopen);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::device_or_resource_busy) {
            throw std::runtime_error(nameOf(file) + " is in use by a game that is still running");
        }
        claimed.access.obstacle = error.code().message();
    }
    claimed.game = loadGame(file, games, claimed.access.file.get());
    if (claimed.game.recording.outcome) {
        throw std::runtime_error(nameOf(file) + " is a finished game; `wilds replay` shows it");
    }
    if (claimed.game.recording.end.tornLine) {
        claimed.notices.push_back(claimed.game.notice());
    }
    return claimed;
}

/// The latest unfinished game that can be had, of `wanted` if that is not null. One that is
/// damaged or in use is named and skipped.
Claim claimLatest(const SavedGames& saved, Games games, const GameEntry* wanted) {
    std::vector<std::string> skipped = saved.skipped;
    for (const Recording& game : saved.games) {
        if (!game.awaitsPlayer() || (wanted != nullptr && wanted != game.entry)) {
            continue;
        }
        try {
            Claim claimed = claim(game.file, games);
            if (!skipped.empty()) {
                claimed.notices.push_back(aboutSkipped(skipped));
            }
            return claimed;
        } catch (const std::runtime_error& error) {
            skipped.emplace_back(error.what());
        }
    }
    throw std::runtime_error("there is no unfinished game to resume" +
                             (skipped.empty() ? "" : "; " + joined(skipped, "; ")));
}

void resume(const Context& context, Claim claimed, const SavedGames& saved) {
    if (!saved.games.empty() &&
        saved.games[0].file.filename() != claimed.game.recording.file.filename()) {
        claimed.access.order = saved.games[0].lastPlayed + 1; // it is the latest from now on
    }
    Sitting sitting(context, *claimed.game.entry);
    for (const std::string& notice : claimed.notices) {
        sitting.console().notify(notice);
    }
    const bool saving = context.request.save.value_or(true);
    sitting.resume(std::move(claimed.game), saving ? std::move(claimed.access) : WriteAccess{});
    sitting.close();
}

} // namespace

void resumeFile(const Context& context, const fs::path& file) {
    const SavedGames saved = isInStateFolder(file) ? readSavedGames(context.games()) : SavedGames();
    resume(context, claim(file, context.games()), saved);
}

void runResume(const Context& context) {
    if (context.request.operand) {
        resumeFile(context, platform::pathFrom(*context.request.operand));
    } else {
        const SavedGames saved = readSavedGames(context.games());
        resume(context, claimLatest(saved, context.games(), context.request.game), saved);
    }
}

} // namespace wilds
