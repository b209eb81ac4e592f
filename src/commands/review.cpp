// `review` and `replay`, which on the full screen are one viewer.

#include "cli/shell.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"
#include "play/Sitting.hpp"
#include "play/Viewer.hpp"
#include "play/results.hpp"

namespace wilds {
namespace {

/// Passes a game on to a console at which nobody answers.
class Spectator final : public Host {
public:
    explicit Spectator(Console& console) : m_console(&console) {}

    bool printing() const override { return m_console->printing(); }
    void print(std::string_view text) override { m_console->print(text); }
    void begin(const Deal& deal) override { m_console->begin(deal); }
    Reply ask(const Question& /*question*/, const View* /*view*/) override { return {}; }
    void finish(const Outcome& outcome, const View& view) override {
        m_console->finish(outcome, view);
    }
    void farewell(std::string_view line) override { lastLine = line; }

    std::string lastLine;

private:
    Console* m_console;
};

void replayByLines(const Context& context, const PlayedGame& game) {
    const std::unique_ptr<Console> console = context.display.lineConsole();
    Spectator spectator(*console);
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        const std::optional<Answer> answer = game.history.at(index);
        const bool goesOn = console->spectate(question, &view, answer).kind == Reply::Kind::answer;
        return goesOn ? answer : std::nullopt;
    };
    playBack(*game.entry, game.deal, script, &spectator);
    context.output.close(
        *console, {.command = game.entry->commandFor(game.deal), .farewell = spectator.lastLine});
}

/// The file that the request names, or else the latest.
std::filesystem::path chosenFile(const Context& context) {
    if (context.request.operand) {
        return platform::pathFrom(*context.request.operand);
    }
    const SavedGames saved = readSavedGamesFor(context);
    if (saved.games.empty()) {
        throw std::runtime_error("there is no recorded game yet");
    }
    return saved.games[0].file;
}

VerifiedGame gameIn(const Context& context, const std::filesystem::path& file) {
    VerifiedGame game = loadGame(file, context.games());
    if (!game.notice().empty()) {
        context.output.remark(game.notice());
    }
    // A file from elsewhere may be somebody else's, so our own attempts say nothing of it.
    if (isInStateFolder(file)) {
        game.credit.merge(creditAmong(attemptsAt(context.games(), game.deal, file), file));
    }
    return game;
}

void runViewer(const Context& context, const VerifiedGame& game, Opening opening) {
    const std::optional<Deal> atStake = dealAtStake(game, context.games());
    const auto asks = [&] { return allowsAdvice(context, *game.entry, *atStake); };
    Analysis analysis(game);
    Viewer viewer(analysis, opening, context.display.keyset,
                  atStake ? BetterMoves::withheld : BetterMoves::shown);
    while (const std::optional<std::size_t> answers = showViewer(context.display, viewer, asks)) {
        Sitting sitting(context, *game.entry);
        sitting.branch(game, *answers);
        if (sitting.admission().granted) {
            sitting.close();
            return;
        }
    }
}

void reviewFile(const Context& context, const std::filesystem::path& file) {
    const VerifiedGame game = gameIn(context, file);
    if (context.display.isFullScreen()) {
        runViewer(context, game, Opening::atWorstMistake);
        return;
    }
    const Report style = context.request.describe ? Report::sentencesOnly : Report::withBoards;
    const std::string report = reportOn(game, style, [&] {
        const std::optional<Deal> atStake = dealAtStake(game, context.games());
        if (atStake && !allowsAdvice(context, *game.entry, *atStake)) {
            return false;
        }
        if (atStake) {
            context.output.remark("These better moves make your unfinished game assisted.");
        }
        return true;
    });
    context.output.show({"Review", commandToDeal(context.request, *game.entry, game.deal) + '\n' +
                                       capitalized(game.result()) + ".\n" + report});
}

} // namespace

Menu::Item reviewItem(const Context& context, const std::filesystem::path& file) {
    return {"review", "Review", "see its mistakes and its luck",
            [&context, file] { reviewFile(context, file); }};
}

void replayFile(const Context& context, const std::filesystem::path& file) {
    const VerifiedGame game = gameIn(context, file);
    if (context.request.check) {
        const std::string command = commandToDeal(context.request, *game.entry, game.deal);
        context.output.show({"Check", "Verified: " + command + ", " + game.result() + '\n'});
    } else if (context.display.isFullScreen()) {
        runViewer(context, game, Opening::playing);
    } else {
        replayByLines(context, game);
    }
}

void runReview(const Context& context) {
    reviewFile(context, chosenFile(context));
}

void runReplay(const Context& context) {
    replayFile(context, chosenFile(context));
}

} // namespace wilds
