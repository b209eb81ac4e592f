#include "commands/commands.hpp"
#include "play/Director.hpp"
#include "play/consoles.hpp"
#include "play/watch.hpp"

namespace wilds {

void runPlay(const Request& request) {
    if (request.record) {
        const std::filesystem::path file = platform::pathFrom(*request.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    const std::unique_ptr<Console> console = openConsole(request, helpPage(request));
    if (request.watch) {
        watchBot(request, *console, request.deal());
    } else {
        Director(request, *console).play(request.deal());
    }
}

} // namespace wilds
