#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

void fuzzRecordings(std::string_view input) {
    using namespace wilds;
    std::optional<Summary> summary;
    try {
        summary = summarize(input, test::games());
    } catch (const RecordingError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
    try {
        const SavedGame game = verify(parseRecording(input, test::games()));
        insist(plainLength(game.entry->commandFor(game.deal) + game.result()).has_value(),
               "printable");
        insist(summary && summary->outcome == game.recording.outcome, "scores agree on the result");
        insist(summary->assisted == game.recording.assisted, "scores agree on assistance");
    } catch (const RecordingError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
}
