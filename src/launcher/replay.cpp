#include "core/text.hpp"
#include "launcher/Director.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/deals.hpp"

#include <iostream>

namespace wilds {

void runReplay(const Options& options) {
    SavedGame game = loadChosenGame(options);
    const Deal& deal = game.recording.deal;
    if (options.check) {
        std::cout << "Verified: " << commandFor(deal) << ", "
                  << (game.outcome ? resultOf(deal, *game.outcome)
                                   : "unfinished after " + counted(game.turns, "turn"))
                  << (game.recording.assisted ? ", assisted\n" : "\n");
        return;
    }
    game.options.save = false;
    game.options.daily.clear();
    const auto console = openConsole(game.options, {});
    Director director(game.options, *console);
    director.watch([&](const Question&, const View&, std::size_t given) {
        return given < game.history.size() ? std::optional(game.history[given]) : std::nullopt;
    });
    director.run();
}

} // namespace wilds
