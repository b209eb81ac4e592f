// `review` and `replay`, which on the full screen are one viewer.

#include "play/review.hpp"

#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "play/Director.hpp"
#include "play/watch.hpp"

namespace wilds {
namespace {

/// Somebody who has steered the viewer by single keys plays on that way.
Request withKeys(Request request) {
    request.keys = !request.declines("keys");
    return request;
}

void runViewer(Display& display, const Request& request, const SavedGame& game, Opening opening) {
    if (const std::optional<Parting> parting = viewOn(display, request, game, opening)) {
        display.console().close(*parting);
    }
}

} // namespace

std::optional<Parting> viewOn(Display& display, Request request, const PlayedGame& game,
                              Opening opening) {
    const std::optional<std::size_t> answers = view(display.screen(), game, opening);
    if (!answers) {
        return std::nullopt;
    }
    request.game = game.entry;
    request.operand.reset();
    request.watch = false;
    display.openConsole(*game.entry);
    return Director(request, display).branch(game, *answers);
}

std::string reviewText(const Display& display, const SavedGame& game) {
    const bool described = display.presentation() == Presentation::described;
    return game.entry->commandFor(game.deal) + '\n' + capitalized(game.result()) + ".\n" +
           reportOn(game, described ? Report::sentencesOnly : Report::withBoards);
}

void runReview(const Request& request) {
    const SavedGame game = loadChosenGame(request.operand, request.program->games);
    Display display(withKeys(request));
    if (display.isFullScreen()) {
        runViewer(display, request, game, Opening::atWorstMistake);
    } else {
        std::cout << reviewText(display, game);
    }
}

void runReplay(const Request& request) {
    const SavedGame game = loadChosenGame(request.operand, request.program->games);
    Display display(withKeys(request));
    if (request.check) {
        std::cout << "Verified: " << game.entry->commandFor(game.deal) << ", " << game.result()
                  << '\n';
    } else if (display.isFullScreen()) {
        runViewer(display, request, game, Opening::playing);
    } else {
        display.console().close(watchAgain(game, display.console()));
    }
}

} // namespace wilds
