#include "commands/commands.hpp"
#include "play/Director.hpp"
#include "play/watch.hpp"

namespace wilds {

Parting playOn(Display& display, const Request& request) {
    display.openConsole(*request.game);
    if (request.watch) {
        return watchBot(request, display);
    }
    return Director(request, display).play(request.deal());
}

void runPlay(const Request& request) {
    if (request.record) {
        const std::filesystem::path file = platform::pathFrom(*request.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    Display display(request);
    const Parting parting = playOn(display, request);
    display.console().close(parting);
}

} // namespace wilds
