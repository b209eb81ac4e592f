// The first line is WILDS_OPTIONS, and each later line is a word of the command line.

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

void fuzzOptions(std::string_view input) {
    using namespace wilds;
    const std::string_view defaults = takeLine(input);
    std::vector<std::string> words;
    while (!input.empty()) {
        words.emplace_back(takeLine(input));
    }
    try {
        const Request request = parseCommandLine(test::program(), words, defaults);
        if (request.game != nullptr && !request.help && !request.version) {
            const Deal deal = test::dealOf(request);
            for (const DealParameter& parameter : deal.parameters) {
                insist(plainLength(parameter.value).has_value(), "plain values");
            }
            // A valley's constructors would end the program at a size that is out of range.
            playBack(*request.game, deal, nullptr);
        }
        const bool needsGame = request.command == &test::program().play ||
                               request.command->operand == Operand::gameToPlay;
        insist(!needsGame || request.game != nullptr || request.help || request.version, "a game");
    } catch (const UsageError& error) {
        insist(plainLength(error.what()).has_value(), "one printable line");
    }
}
