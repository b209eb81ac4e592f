#include "recording/VerifiedGame.hpp"

#include "core/Session.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <utility>

namespace wilds {

StateCheck stateCheckOf(const View& view) {
    return view.fingerprint().add(Session::current().dice().state()).brief();
}

std::string VerifiedGame::result() const {
    return (outcome ? entry->resultOf(*outcome) : "unfinished after " + counted(turns(), "turn")) +
           credit.caveats();
}

std::string VerifiedGame::notice() const {
    const std::optional<std::size_t> line = recording.end.tornLine;
    return line ? concat("Line ", *line, " is incomplete and is dropped (", nameOf(recording.file),
                         ").")
                : "";
}

namespace {

/// Plays the steps, which must lead to `outcome` if there is one.
VerifiedGame playedThrough(const Recording& recording, const std::vector<Recording::Step>& steps,
                           const std::optional<Outcome>& outcome) {
    VerifiedGame game{{.entry = recording.entry,
                       .deal = recording.deal,
                       .credit = recording.credit,
                       .begun = recording.date}};

    const auto checked = [&](std::size_t index, const Question& question,
                             const View& view) -> std::optional<Answer> {
        if (index == steps.size()) {
            game.midTurn = question.stage == Question::Stage::withinTurn;
            return std::nullopt;
        }
        const Recording::Step& step = steps[index];
        const std::optional<Answer> answer = question.match(step.answer);
        if (!answer || step.state != stateCheckOf(view)) {
            throw RecordingError(step.line,
                                 excerpt(step.answer) + " was given in another position than this");
        }
        game.history.add(question, *answer);
        return answer;
    };
    game.outcome = playBack(*game.entry, game.deal, checked);

    if (game.history.size() < steps.size()) {
        throw RecordingError(steps[game.history.size()].line,
                             "this answer comes after the end of the game");
    }
    if (outcome && outcome != game.outcome) {
        throw RecordingError(recording.resultLine, "the answers do not lead to this result");
    }
    return game;
}

} // namespace

VerifiedGame verify(Recording recording) {
    VerifiedGame game =
        playedThrough(recording, std::exchange(recording.steps, {}), recording.outcome);
    if (recording.undoneOutcome) {
        game.beforeUndo = playedThrough(recording, std::exchange(recording.undoneSteps, {}),
                                        recording.undoneOutcome);
        game.beforeUndo->credit = recording.creditBeforeUndo();
    }
    game.recording = std::move(recording);
    return game;
}

VerifiedGame loadGame(const std::filesystem::path& file, Games games,
                      const platform::LockedFile* lock) {
    VerifiedGame game = aboutFile(file, [&] {
        return verify(
            parseRecording(lock != nullptr ? lock->read(mostBytes) : readText(file), games));
    });
    game.recording.file = file;
    return game;
}

} // namespace wilds
