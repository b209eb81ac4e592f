#include "launcher/consoles.hpp"

#include "core/DescribingConsole.hpp"
#include "launcher/help.hpp"
#include "platform/process.hpp"
#include "terminal/TerminalConsole.hpp"

#include <iostream>

namespace wilds {

bool isFullScreen(const Options& options) {
    return options.presentation == Presentation::automatic && platform::onTerminal() &&
           platform::understandsEscapes();
}

std::unique_ptr<Console> openConsole(const Options& options, Page backdrop) {
    if (!isFullScreen(options)) {
        const Streams streams{std::cin, std::cout, std::cerr};
        const bool described = options.presentation == Presentation::described;
        auto console = described ? std::make_unique<DescribingConsole>(streams)
                                 : std::make_unique<PlainConsole>(streams, Commands::understood);
        if (platform::showsOnTerminal()) {
            console->setPace(std::chrono::milliseconds{described ? 2000 : 250});
        }
        return console;
    }
    Scene scene;
    scene.backdrop = std::move(backdrop);
    scene.controls.assign(launcherControls.begin(), launcherControls.end());
    scene.mode = options.keys ? InputMode::keys : InputMode::lines;
    const bool colour = options.colour == ColourUse::automatic
                            ? platform::environment("NO_COLOR").empty()
                            : options.colour == ColourUse::always;
    return std::make_unique<TerminalConsole>(std::move(scene), Look{colour, platform::speaksUtf8()},
                                             Transport(options.command == Command::replay
                                                           ? Transport::Source::recording
                                                           : Transport::Source::live));
}

} // namespace wilds
