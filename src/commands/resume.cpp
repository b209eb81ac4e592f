#include "commands/commands.hpp"
#include "play/Director.hpp"

namespace wilds {
namespace {

namespace fs = std::filesystem;
using platform::LockedFile;

struct Claim {
    Writer writer;
    SavedGame game;
    std::vector<std::string> notices;
};

/// Locks the file before reading it, so that what we read is what we append to.
Claim claim(const fs::path& file, Games games) {
    Claim claimed;
    try {
        claimed.writer.file = std::make_unique<LockedFile>(file, LockedFile::Mode::reopen);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::device_or_resource_busy) {
            throw std::runtime_error(nameOf(file) + " is in use by a game that is still running");
        }
        claimed.writer.obstacle = error.code().message();
    }
    claimed.game = loadGame(file, games);
    if (claimed.game.recording.outcome) {
        throw std::runtime_error(nameOf(file) + " is a finished game; `wilds replay` shows it");
    }
    if (claimed.game.recording.tornLine) {
        claimed.notices.push_back(claimed.game.notice());
    }
    return claimed;
}

/// The latest unfinished game that can be had, of `wanted` if that is not null. One that is
/// damaged or in use is named and skipped.
Claim claimLatest(Games games, const GameEntry* wanted) {
    std::vector<std::string> skipped;
    for (const fs::path& file : savedFilesByAge()) {
        try {
            const Summary summary =
                aboutFile(file, [&] { return summarize(readRecordingText(file), games); });
            if (!summary.outcome && (wanted == nullptr || wanted == summary.entry)) {
                Claim claimed = claim(file, games);
                if (!skipped.empty()) {
                    claimed.notices.push_back("Skipped " + skipped.front() + '.');
                }
                return claimed;
            }
        } catch (const std::runtime_error& error) {
            skipped.emplace_back(error.what());
        }
    }
    throw std::runtime_error("there is no unfinished game to resume" +
                             (skipped.empty() ? "" : "; " + skipped.front()));
}

} // namespace

std::optional<std::string> unfinishedGame(Games games) {
    try {
        const SavedGame game = claimLatest(games, nullptr).game;
        return game.entry->variantOf(game.deal);
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

Parting resumeOn(Display& display, const Request& request) {
    const Games games = request.program->games;
    Claim claimed = request.operand ? claim(platform::pathFrom(*request.operand), games)
                                    : claimLatest(games, request.game);
    Request resuming = request;
    resuming.game = claimed.game.entry;
    resuming.watch = false;
    display.openConsole(*resuming.game);
    for (const std::string& notice : claimed.notices) {
        display.console().notify(notice);
    }
    return Director(resuming, display)
        .resume(std::move(claimed.game), request.save ? std::move(claimed.writer) : Writer{});
}

void runResume(const Request& request) {
    Display display(request);
    const Parting parting = resumeOn(display, request);
    display.console().close(parting);
}

} // namespace wilds
