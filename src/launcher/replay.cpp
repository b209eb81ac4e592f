#include "launcher/Director.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/deals.hpp"

#include <iostream>

namespace wilds {

void runReplay(const Options& options) {
    SavedGame game = loadChosenGame(options);
    if (options.check) {
        std::cout << "Verified: " << commandFor(game.recording.deal) << ", " << game.result()
                  << '\n';
        return;
    }
    game.options.save = false;
    game.options.daily.clear();
    game.options.automatic = false;
    const auto console = openConsole(game.options, {});
    Director director(game.options, *console);
    director.watch([&](const Question&, const View&, std::size_t given) {
        return given < game.history.size() ? std::optional(game.history[given]) : std::nullopt;
    });
    director.run();
}

} // namespace wilds
