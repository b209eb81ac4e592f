#include "commands/commands.hpp"
#include "play/Director.hpp"
#include "play/JsonConsole.hpp"
#include "play/watch.hpp"

namespace wilds {
namespace {

void playByJson(Request request, Display& display) {
    auto& console = dynamic_cast<JsonConsole&>(display.console());
    request.watch = false; // whatever WILDS_OPTIONS says
    Director director(request, display);
    const Deal first = request.deal();
    Tally tally;
    for (Deal deal = first; tally.games < request.games.value_or(1); ++deal.seed) {
        director.play(deal);
        if (!console.result()) {
            break; // the bot quit
        }
        tally.add(*console.result());
    }
    if (request.games) {
        console.showTally(tally, first.seed);
    }
    console.close({});
}

} // namespace

void runPlay(const Request& request, Display& display) {
    if (request.record) {
        const std::filesystem::path file = platform::pathFrom(*request.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    if (request.json) {
        playByJson(request, display);
        return;
    }
    display.openConsole(*request.game);
    display.close(request.watch ? watchBot(request, display)
                                : Director(request, display).play(request.deal()));
}

} // namespace wilds
