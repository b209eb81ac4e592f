#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "launcher/SavedGame.hpp"
#include "launcher/deals.hpp"

void tryInput(std::string_view input) {
    using namespace wilds;
    std::optional<Summary> summary;
    try {
        summary = summarize(input);
    } catch (const RecordingError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
    try {
        const SavedGame game = verify(parseRecording(input), {});
        insist(plainLength(commandFor(game.recording.deal) + game.result()).has_value(),
               "printable");
        insist(summary && summary->outcome == game.recording.outcome, "scores agree on the result");
        insist(summary->assisted == game.recording.assisted, "scores agree on assistance");
    } catch (const RecordingError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
}
