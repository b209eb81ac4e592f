#include "launcher/Director.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/deals.hpp"
#include "launcher/games.hpp"
#include "launcher/help.hpp"

namespace wilds {
namespace {

namespace fs = std::filesystem;
using platform::LockedFile;

struct Claim {
    std::unique_ptr<LockedFile> lock; ///< null if the file cannot be written
    SavedGame game;
    std::vector<std::string> notices;
};

/// Locks the file before reading it, so that what we read is what we append to.
Claim claim(const fs::path& file, const Options& options) {
    Claim claimed;
    try {
        claimed.lock = std::make_unique<LockedFile>(file, LockedFile::Mode::reopen);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::device_or_resource_busy) {
            throw std::runtime_error(nameOf(file) + " is in use by a game that is still running");
        }
        claimed.notices.push_back(cannotSaveNotice(error.code().message()));
    }
    claimed.game = loadGame(file, options);
    if (claimed.game.recording.outcome) {
        throw std::runtime_error(nameOf(file) + " is a finished game; `wilds replay` shows it");
    }
    if (claimed.game.recording.tornLine) {
        claimed.notices.push_back(claimed.game.notice());
    }
    return claimed;
}

Summary summaryOf(const fs::path& file) {
    return aboutFile(file, [&] { return summarize(readRecordingText(file)); });
}

/// The latest unfinished game that can be had. One that is damaged or in use is named and skipped.
Claim claimLatest(const Options& options) {
    std::vector<std::string> skipped;
    for (const fs::path& file : savedFilesByAge()) {
        try {
            const Summary summary = summaryOf(file);
            if (!summary.outcome &&
                (options.game == nullptr || options.game->name == summary.deal.game)) {
                Claim claimed = claim(file, options);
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

std::optional<std::string> unfinishedGame() {
    for (const fs::path& file : savedFilesByAge()) {
        try {
            if (!summaryOf(file).outcome) {
                return settingOf(claim(file, {}).game.recording.deal);
            }
        } catch (const std::runtime_error&) {
            continue; // resuming will name it
        }
    }
    return std::nullopt;
}

void runResume(const Options& options) {
    Claim claimed = options.operand ? claim(platform::pathFrom(*options.operand), options)
                                    : claimLatest(options);
    const Options& dealt = claimed.game.options;
    const auto console = openConsole(dealt, helpPage(dealt));
    for (const std::string& notice : claimed.notices) {
        console->notify(notice);
    }
    Director director(dealt, *console);
    director.resume(std::move(claimed.game), options.save ? std::move(claimed.lock) : nullptr);
    director.run();
}

} // namespace wilds
