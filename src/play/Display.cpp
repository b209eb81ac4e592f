#include "play/consoles.hpp"

#include "cli/help.hpp"
#include "core/DescribingConsole.hpp"
#include "platform/process.hpp"
#include "terminal/TerminalConsole.hpp"

#include <iostream>

namespace wilds {

Presentation presentationOf(const Request& request) {
    if (request.describe) {
        return Presentation::described;
    }
    const bool capable = platform::onTerminal() && platform::understandsEscapes();
    return capable && !request.plain ? Presentation::fullScreen : Presentation::plain;
}

Page helpPage(const Request& request) {
    return helpPage(*request.game,
                    request.keys && presentationOf(request) == Presentation::fullScreen);
}

std::unique_ptr<Console> openConsole(const Request& request, Page backdrop) {
    if (presentationOf(request) != Presentation::fullScreen) {
        const Streams streams{std::cin, std::cout, std::cerr};
        const bool described = request.describe;
        auto console = described ? std::make_unique<DescribingConsole>(streams)
                                 : std::make_unique<PlainConsole>(streams, Commands::understood);
        if (platform::showsOnTerminal()) {
            console->setPace(std::chrono::milliseconds{described ? 2000 : 250});
        }
        return console;
    }
    Scene scene;
    scene.backdrop = std::move(backdrop);
    scene.controls.assign(sharedControls.begin(), sharedControls.end());
    scene.mode = request.keys ? InputMode::keys : InputMode::lines;
    scene.aimKey = request.game != nullptr ? request.game->aimKey : '\0';
    const bool colour = request.colour == ColourUse::automatic
                            ? platform::environment("NO_COLOR").empty()
                            : request.colour == ColourUse::always;
    const auto source = request.watch ? Transport::Source::live : Transport::Source::recording;
    return std::make_unique<TerminalConsole>(std::move(scene), Look{colour, platform::speaksUtf8()},
                                             Transport(source));
}

} // namespace wilds
