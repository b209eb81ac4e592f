#include "cli/help.hpp"
#include "commands/commands.hpp"

namespace wilds {

void carryOut(const Request& request, Display& display) {
    if (request.help) {
        display.showText({"Help", usageText(request)});
    } else if (request.version) {
        display.showText({"Version", "wilds " WILDS_VERSION "\n"});
    } else if (request.resume) {
        runResume(request, display);
    } else {
        request.command->run(request, display);
    }
}

} // namespace wilds
