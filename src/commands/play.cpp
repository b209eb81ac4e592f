#include "commands/commands.hpp"
#include "play/JsonConsole.hpp"
#include "play/Sitting.hpp"
#include "play/redeal.hpp"

namespace wilds {
namespace {

void playByJson(const Context& context, const Deal& first) {
    const Request& request = context.request;
    auto owned = std::make_unique<JsonConsole>(context.display.streams);
    JsonConsole& console = *owned;
    context.display.screen.release();
    Sitting sitting(context, *request.game, std::move(owned));
    Tally tally;
    // A game that is won as it is dealt asks nothing, so only here can a closed output stop them.
    for (Deal deal = first; tally.games < request.games.value_or(1) && context.display.streams.out;
         ++deal.seed) {
        sitting.play(deal);
        if (!console.result()) {
            break; // the bot quit
        }
        tally.add(*console.result());
    }
    if (request.games) {
        console.showTally(tally, first.seed);
    }
    sitting.close();
}

} // namespace

void playGame(const Context& context, const GameEntry& game, const Deal& deal, bool watch) {
    game.check(deal);
    Sitting sitting(context, game);
    sitting.play(deal, watch || context.request.watch ? std::optional(context.request.botFor(game))
                                                      : std::nullopt);
    if (sitting.admission().instead.empty()) {
        sitting.close();
    } else {
        resumeFile(context, sitting.admission().instead);
    }
}

Deal dealOf(const Request& request, const GameEntry& game,
            const std::vector<DealParameter>& fixed) {
    Deal deal = request.dealOf(game);
    putAll(deal.parameters, fixed);
    return deal;
}

std::function<void()> playing(const Context& context, const GameEntry& game, const Preset& preset) {
    return [&context, &game, deal = dealOf(context.request, game, preset.parameters)] {
        playGame(context, game, context.request.seed ? deal : redealt(game, deal));
    };
}

void runPlay(const Context& context) {
    const Request& request = context.request;
    if (request.record) {
        const std::filesystem::path file = platform::pathFrom(*request.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    const GameEntry& game = *request.game;
    if (request.json) {
        playByJson(context, request.dealOf(game));
    } else {
        playGame(context, game, request.dealOf(game));
    }
}

} // namespace wilds
