// A file of puzzle results is read whole, or refused with a message that is safe to print.

#include "recording/Tries.hpp"

#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"

void fuzzTries(std::string_view input) {
    using namespace wilds;
    try {
        const Tries tries = parseTries(input);
        insist(tries.begun.empty() == (tries.count(Try::none) == puzzlesPerDay),
               "a try has a time");
    } catch (const RecordingError& error) {
        insist(plainLength(error.what()).has_value(), "a printable message");
    }
}
