#include "core/PlainConsole.hpp"
#include "core/Session.hpp"
#include "launcher/commands.hpp"
#include "launcher/games.hpp"

#include <iostream>

namespace wilds {

ExitStatus runPlay(const Options& options) {
    PlainConsole console({std::cin, std::cout, std::cerr}, Commands::unknown);
    const Session session(console, options.seed ? *options.seed : freshSeed());
    options.game->play(options);
    return ExitStatus::success;
}

} // namespace wilds
