#include "launcher/SavedGame.hpp"

#include "core/Session.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "launcher/deals.hpp"
#include "launcher/games.hpp"
#include "platform/files.hpp"

#include <iostream>

namespace wilds {
namespace {

/// Answers a game from a recording, and checks each answer against the game's state.
class Verifier final : public Host {
public:
    explicit Verifier(SavedGame& game) : m_game(&game) {}

    Reply ask(const Question& question, const View* view) override {
        History& history = m_game->history;
        if (question.stage == Question::Stage::betweenGames) {
            return {Reply::Kind::quit};
        }
        if (history.size() == m_game->recording.steps.size()) {
            m_game->midTurn = question.stage == Question::Stage::withinTurn;
            m_game->turns = view->frame().turn;
            return {Reply::Kind::quit};
        }
        const Recording::Step& step = m_game->recording.steps[history.size()];
        const auto answer = question.match(step.answer);
        if (!answer || step.state != stateCheckOf(*view)) {
            throw RecordingError(step.line,
                                 excerpt(step.answer) + " was given in another position than this");
        }
        history.add(question, *answer);
        return replyWith(*answer);
    }

    void finish(const Outcome& outcome, const View& /*view*/) override {
        m_game->outcome = outcome;
        m_game->turns = outcome.turns;
    }

private:
    SavedGame* m_game;
};

} // namespace

StateCheck stateCheckOf(const View& view) {
    return view.fingerprint().add(Session::current().dice().state()).brief();
}

std::string SavedGame::result() const {
    return (outcome ? resultOf(recording.deal, *outcome)
                    : "unfinished after " + counted(turns, "turn")) +
           (recording.assisted ? ", assisted" : "");
}

std::string SavedGame::notice() const {
    if (!recording.tornLine) {
        return "";
    }
    return "Line " + std::to_string(*recording.tornLine) + " is incomplete and is dropped (" +
           nameOf(file) + ").";
}

SavedGame verify(Recording recording, const Options& base) {
    SavedGame game;
    game.options = optionsFor(recording, base);
    game.recording = std::move(recording);

    Verifier verifier(game);
    Session session(verifier, game.recording.deal.seed);
    game.options.game->play(game.options);

    if (game.history.size() < game.recording.steps.size()) {
        throw RecordingError(game.recording.steps[game.history.size()].line,
                             "this answer comes after the end of the game");
    }
    if (game.recording.outcome && game.recording.outcome != game.outcome) {
        throw RecordingError(game.recording.resultLine, "the answers do not lead to this result");
    }
    game.recording.steps = {};
    return game;
}

SavedGame loadGame(const std::filesystem::path& file, const Options& base) {
    SavedGame game =
        aboutFile(file, [&] { return verify(parseRecording(readRecordingText(file)), base); });
    game.file = file;
    return game;
}

SavedGame loadChosenGame(const Options& options) {
    const auto files =
        options.operand ? std::vector{platform::pathFrom(*options.operand)} : savedFilesByAge();
    if (files.empty()) {
        throw std::runtime_error("there is no recorded game yet");
    }
    SavedGame game = loadGame(files.front(), options);
    if (!game.notice().empty()) {
        std::cerr << game.notice() << '\n';
    }
    return game;
}

} // namespace wilds
