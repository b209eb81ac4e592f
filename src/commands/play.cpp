#include "commands/commands.hpp"
#include "play/Director.hpp"
#include "play/watch.hpp"

namespace wilds {

void runPlay(const Request& request, Display& display) {
    if (request.record) {
        const std::filesystem::path file = platform::pathFrom(*request.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    display.openConsole(*request.game);
    display.close(request.watch ? watchBot(request, display)
                                : Director(request, display).play(request.deal()));
}

} // namespace wilds
