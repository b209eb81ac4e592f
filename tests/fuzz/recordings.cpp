#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

void fuzzRecordings(std::string_view input) {
    using namespace wilds;
    try {
        const VerifiedGame game = verify(parseRecording(input, test::games()));
        insist(plainLength(game.entry->commandFor(game.deal) + game.result()).has_value(),
               "printable");
        const std::string_view dropped = input.substr(game.recording.end.soundBytes);
        insist(dropped.find_first_of("\r\n") == std::string_view::npos, "at most one line dropped");
        const VerifiedGame again =
            verify(parseRecording(input.substr(0, game.recording.end.soundBytes), test::games()));
        insist(again.history.size() == game.history.size(), "no answer dropped");
        insist(plainLength(inLocalTime(game.recording.date)).has_value(), "a printable date");
    } catch (const RecordingError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
}
