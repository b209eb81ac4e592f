// `review` and `replay`, which on the full screen are one viewer.

#include "play/review.hpp"

#include "cli/commandLine.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"
#include "play/Director.hpp"
#include "play/watch.hpp"

namespace wilds {
namespace {

/// The game in the file that the request names, or else the latest.
SavedGame chosenGame(const Request& request, Display& display) {
    const Games games = request.program->games;
    std::filesystem::path file = platform::pathFrom(request.operand.value_or(""));
    if (!request.operand) {
        const Shelf shelf = readShelf(games);
        display.reportSkipped(shelf.skipped);
        if (shelf.games.empty()) {
            throw std::runtime_error("there is no recorded game yet");
        }
        file = shelf.games[0].file;
    }
    SavedGame game = loadGame(file, games);
    if (!game.notice().empty()) {
        display.remark(game.notice());
    }
    // A file from elsewhere may be somebody else's, so our own attempts say nothing of it.
    if (isInStateFolder(file)) {
        game.credit.merge(creditAmongAttempts(games, game.deal, file));
    }
    return game;
}

void runViewer(Request request, Display& display, const SavedGame& game, Opening opening) {
    if (const std::optional<std::size_t> answers = view(display.screen(), game, opening)) {
        request.game = game.entry;
        request.operand.reset();
        request.watch = false;
        display.openConsole(*game.entry);
        display.close(Director(request, display).branch(game, *answers));
    }
}

} // namespace

void runReview(const Request& request, Display& display) {
    const SavedGame game = chosenGame(request, display);
    if (display.isFullScreen()) {
        runViewer(request, display, game, Opening::atWorstMistake);
    } else {
        std::cout << commandToDeal(request, *game.entry, game.deal) << '\n'
                  << capitalized(game.result()) << ".\n"
                  << reportOn(game, request.describe ? Report::sentencesOnly : Report::withBoards);
    }
}

void runReplay(const Request& request, Display& display) {
    const SavedGame game = chosenGame(request, display);
    if (request.check) {
        display.showText({"Check", "Verified: " + commandToDeal(request, *game.entry, game.deal) +
                                       ", " + game.result() + '\n'});
    } else if (display.isFullScreen()) {
        runViewer(request, display, game, Opening::playing);
    } else {
        display.close(watchAgain(game, display.console()));
    }
}

} // namespace wilds
