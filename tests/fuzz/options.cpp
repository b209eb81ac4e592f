// The first line is WILDS_OPTIONS, and each later line is a word of the command line. The whole is
// also read as a settings file.

#include "cli/settings.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

namespace {

void fuzzSettings(std::string_view text) {
    using namespace wilds;
    const Request plain = test::parsed("dogforest");
    for (const std::string& warning : withSettings(plain, text, "file").warnings) {
        insist(plainLength(warning).has_value(), "printable warnings");
    }
    const std::string changed = withSettingsChanged(text, plain, {"pictures"}, {{"--pictures"}});
    insist(withSettings(plain, changed, "file").pictures, "the change holds");
}

} // namespace

void fuzzOptions(std::string_view input) {
    using namespace wilds;
    fuzzSettings(input);
    const std::string_view defaults = takeLine(input);
    std::vector<std::string> words;
    while (!input.empty()) {
        words.emplace_back(takeLine(input));
    }
    try {
        const Request request = parseCommandLine(test::program(), words, defaults);
        if (request.game != nullptr && !request.help && !request.version) {
            const Deal deal = test::dealOf(request);
            for (const Setting& setting : deal.settings) {
                insist(plainLength(setting.value).has_value(), "plain values");
            }
            // A valley's constructors would end the program at a size that is out of range.
            playBack(*request.game, deal, nullptr);
        }
        const bool needsGame =
            request.command == &test::program().play || request.command->operand == "GAME";
        insist(!needsGame || request.game != nullptr || request.help || request.version, "a game");
    } catch (const UsageError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
}
