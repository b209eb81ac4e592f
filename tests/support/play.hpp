#pragma once

#include "cli/commandLine.hpp"
#include "launcher/launch.hpp"
#include "play/Director.hpp"
#include "support/helpers.hpp"

namespace wilds::test {

inline const Program& program() {
    static const Program wilds = programWith(allGames());
    return wilds;
}

inline Games games() {
    return program().games;
}

inline Request parsed(std::string_view line, std::string_view defaults = "") {
    return parseCommandLine(program(), wordsOf(line), defaults);
}

inline SavedGame loaded(const std::string& file) {
    return loadGame(file, games());
}

/// The game that the command's bot plays with that seed.
inline PlayedGame playedByBot(std::string_view command, Seed seed) {
    const Request request = parsed(command);
    PlayedGame game{request.game, request.deal()};
    game.deal.seed = seed;
    const std::unique_ptr<Bot> bot = makeBot(*game.entry, request.chosenBot());
    bot->begin(luckFor(seed));
    const auto script = [&](std::size_t, const Question& question, const View& view) {
        if (exceedsTurnLimit(game.history.turns(), question)) {
            return std::optional<Answer>();
        }
        const Answer answer = bot->answer(question, view);
        game.history.add(question, answer);
        return std::optional(answer);
    };
    game.outcome = playBack(*game.entry, game.deal, script);
    return game;
}

/// Directs a game in this process, and returns its plain output.
inline std::string directed(Request request, const std::string& input,
                            const std::function<Parting(Director&)>& start) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    request.save = false;
    request.plain = true;
    Display display(request, {in, out, err});
    Director director(request, display);
    display.console().close(start(director));
    return out.str();
}

inline std::string played(std::string_view command, const std::string& input,
                          const std::optional<std::string>& recordTo = std::nullopt) {
    Request request = parsed(command);
    request.record = recordTo;
    return directed(request, input,
                    [&](Director& director) { return director.play(request.deal()); });
}

inline std::string resumed(const std::string& file, const std::string& input) {
    using platform::LockedFile;
    const SavedGame game = loaded(file);
    return directed(parsed(game.deal.game), input, [&](Director& director) {
        return director.resume(game,
                               {std::make_unique<LockedFile>(file, LockedFile::Mode::reopen)});
    });
}

} // namespace wilds::test
