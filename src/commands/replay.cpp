#include "commands/commands.hpp"
#include "play/watch.hpp"

#include <iostream>

namespace wilds {

void runReplay(const Request& request) {
    const SavedGame game = loadChosenGame(request.operand, request.program->games);
    if (request.check) {
        std::cout << "Verified: " << game.entry->commandFor(game.deal) << ", " << game.result()
                  << '\n';
    } else {
        Display display(request);
        display.openConsole(*game.entry);
        display.console().close(watchAgain(game, display.console()));
    }
}

} // namespace wilds
