// A settings file is read, has one setting changed, and is read again.

#include "cli/settings.hpp"

#include "core/unicode.hpp"
#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

void fuzzSettings(std::string_view input) {
    using namespace wilds;
    const Request plain = test::parsed("dogforest");
    for (const std::string& warning : withSettings(plain, input, "file").warnings) {
        insist(plainLength(warning).has_value(), "printable warnings");
    }
    const std::string changed = withSettingsChanged(input, plain, {"pictures"}, "--pictures");
    insist(withSettings(plain, changed, "file").pictures, "the change holds");
}
