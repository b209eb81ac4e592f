#include "launcher/Director.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/help.hpp"

namespace wilds {

void runPlay(const Options& options) {
    if (options.record) {
        const std::filesystem::path file = platform::pathFrom(*options.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    Director(options, *openConsole(options, helpPage(options))).run();
}

} // namespace wilds
