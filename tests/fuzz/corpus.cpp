#include "fuzz/fuzz.hpp"
#include "support/Folder.hpp"
#include "support/catch.hpp"

#include <map>

TEST_CASE("No input of the fuzz corpus breaks its parser") {
    const std::map<std::string, void (*)(std::string_view)> parsers{
        {"answers", fuzzAnswers},       {"keys", fuzzKeys},         {"options", fuzzOptions},
        {"recordings", fuzzRecordings}, {"settings", fuzzSettings}, {"tries", fuzzTries}};
    for (const auto& parser : parsers) {
        const std::filesystem::path folder = WILDS_TESTS_DIR "/fuzz/corpus/" + parser.first;
        REQUIRE_FALSE(std::filesystem::is_empty(folder));
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().filename().native().front() != '.') {
                CHECK_NOTHROW(parser.second(wilds::test::contentsOf(entry.path())));
            }
        }
    }
}
