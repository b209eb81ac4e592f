#include "launcher/Director.hpp"
#include "launcher/commands.hpp"
#include "launcher/consoles.hpp"
#include "launcher/games.hpp"
#include "launcher/help.hpp"

namespace wilds {

namespace {

void watchBot(Options options) {
    options.save = false;
    options.seed = options.seedOrFresh();
    options.forest.levelQuestion = dogforest::LevelQuestion::never;
    const auto bot = makeBot(*options.game, options.bot);
    bot->begin(luckFor(*options.seed));

    const auto console = openConsole(options, {});
    Director director(options, *console);
    int turns = 0;
    director.watch([&](const Question& question, const View& view, std::size_t /*given*/) {
        turns += question.stage == Question::Stage::opensTurn ? 1 : 0;
        return turns <= botTurnLimit ? std::optional(bot->answer(question, view)) : std::nullopt;
    });
    director.run();
}

} // namespace

void runPlay(const Options& options) {
    if (options.record) {
        const std::filesystem::path file = platform::pathFrom(*options.record);
        std::error_code ignored;
        if (exists(symlink_status(file, ignored))) {
            throw std::runtime_error(nameOf(file) + " exists, and --record does not overwrite");
        }
    }
    if (options.automatic) {
        watchBot(options);
    } else {
        Director(options, *openConsole(options, helpPage(options))).run();
    }
}

} // namespace wilds
