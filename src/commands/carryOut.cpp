#include "cli/help.hpp"
#include "commands/commands.hpp"

#include <iostream>

namespace wilds {

void carryOut(const Request& request, Screen& screen, Output& output) {
    const Display display(request, screen, {std::cin, std::cout, std::cerr});
    const Context context{request, display, output};
    for (const std::string& warning : request.warnings) {
        output.remark(warning);
    }
    if (request.help) {
        output.show({"Help", usageText(request)});
    } else if (request.version) {
        output.show({"Version", "wilds " WILDS_VERSION "\n"});
    } else if (request.resume) {
        runResume(context);
    } else {
        request.command->run(context);
    }
}

} // namespace wilds
