// The first line is WILDS_OPTIONS, and each later line is a word of the command line.

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "launcher/commandLine.hpp"

void tryInput(std::string_view input) {
    using namespace wilds;
    const std::string_view defaults = takeLine(input);
    std::vector<std::string> words;
    while (!input.empty()) {
        words.emplace_back(takeLine(input));
    }
    try {
        const Options options = parseCommandLine(words, defaults);
        const dinos::Setup valley = options.valley;
        insist(dinos::valleyBounds(MAXROWS, MAXCOLS).contains({valley.rows, valley.cols}), "size");
        insist(valley.dinosaurs >= 0 && valley.dinosaurs <= MAXDINOSAURS, "dinosaurs");
        insist(plainLength(options.forest.name).has_value(), "a plain name");
        const bool needsGame =
            options.command == Command::play || options.command == Command::simulate;
        insist(!needsGame || options.game != nullptr || options.help || options.version, "a game");
    } catch (const UsageError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
}
