#pragma once

#include "cli/commandLine.hpp"
#include "core/Referee.hpp"
#include "launcher/launch.hpp"
#include "play/Analysis.hpp"
#include "play/Sitting.hpp"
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

inline Deal dealOf(const Request& request) {
    return request.dealOf(*request.game);
}

inline VerifiedGame loaded(const std::string& file) {
    return loadGame(file, games());
}

/// A referee that keeps the game.
struct KeepingReferee : Referee {
    using Referee::Referee;

    Reply ask(const Question& question, const View* view) override {
        const Reply reply = Referee::ask(question, view);
        if (reply.kind == Reply::Kind::answer && view != nullptr) {
            history.add(question, reply.answer);
        }
        return reply;
    }

    History history;
};

inline PlayedGame playedBy(Bot& bot, const GameEntry& game, const Deal& deal) {
    KeepingReferee referee(bot);
    const BotResult result = referee.play([&] { game.play(deal); }, deal.seed);
    return {&game, deal, referee.history, {}, result.outcome};
}

/// The game that the command's bot plays with that seed.
inline PlayedGame playedByBot(std::string_view command, Seed seed) {
    const Request request = parsed(command);
    const GameEntry& game = *request.game;
    Deal deal = request.dealOf(game);
    deal.seed = seed;
    return playedBy(*makeBot(game, request.botFor(game)), game, deal);
}

/// The game must outlive it.
inline Analysis analysed(const PlayedGame& game) {
    Analysis analysis(game);
    analysis.advance();
    return analysis;
}

/// Directs a game in this process, and returns its plain output.
inline std::string directed(Request request, const std::string& input,
                            const std::function<void(Sitting&)>& start) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    request.save = false;
    request.plain = true;
    Screen screen;
    const Display display(request, screen, {in, out, err});
    Output output(display.streams);
    const Context context{request, display, output};
    Sitting sitting(context, *request.game);
    start(sitting);
    sitting.close();
    return out.str();
}

inline std::string played(std::string_view command, const std::string& input,
                          const std::optional<std::string>& recordTo = std::nullopt) {
    Request request = parsed(command);
    request.record = recordTo;
    return directed(request, input, [&](Sitting& sitting) { sitting.play(dealOf(request)); });
}

inline std::string resumed(const std::string& file, const std::string& input) {
    using platform::LockedFile;
    const VerifiedGame game = loaded(file);
    return directed(parsed(game.deal.game), input, [&](Sitting& sitting) {
        sitting.resume(game, {std::make_unique<LockedFile>(file, LockedFile::Mode::reopen)});
    });
}

} // namespace wilds::test
