#include "launcher/Director.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/help.hpp"

namespace wilds {

ExitStatus runPlay(const Options& options) {
    Director(options, *openConsole(options, helpPage(options))).run();
    return ExitStatus::success;
}

} // namespace wilds
