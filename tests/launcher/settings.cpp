#include "cli/settings.hpp"

#include "support/Folder.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

std::string nameUnder(const Request& request) {
    return dealOf(request).find("name")->value;
}

} // namespace

TEST_CASE("A settings file of the first format is read whole, however it was saved") {
    const std::string text = contentsOf(WILDS_TESTS_DIR "/fixtures/v1-settings");
    for (const std::string& saved : {text, "\xEF\xBB\xBF" + replaced(text, "\n", " \r\n\r\n"),
                                     replaced(text, "\n", "\r"), replaced(text, "\n", "\t")}) {
        const Request request = withSettings(parsed("dogforest"), saved, "file");
        CHECK(request.warnings.empty());
        CHECK(request.pictures);
        CHECK(request.keyset == Keyset::wasd);
        CHECK(request.colour == ColourUse::never);
        CHECK(nameUnder(request) == "Mr O'Rex");
    }
}

TEST_CASE("WILDS_OPTIONS overrides the settings, and the command line overrides both") {
    const auto name = [](const char* line, const char* defaults) {
        return nameUnder(withSettings(parsed(line, defaults), "--name File", "file"));
    };
    CHECK(name("dogforest", "") == "File");
    CHECK(name("dogforest", "--name Variable") == "Variable");
    CHECK(name("dogforest --name Typed", "--name Variable") == "Typed");
    CHECK_FALSE(withSettings(parsed("dinos", "--no-pictures"), "--pictures", "file").pictures);
}

TEST_CASE("A bad line of the settings is named, and the others still hold") {
    for (const std::string bad : {"--picturs", "--keyset", "--dinos 900", "--name 'Rex", "dinos",
                                  "--record x", "--rows 1 --cols 1", "\x1B[2J"}) {
        const Request request = withSettings(parsed("dinos"), "\n" + bad + "\n--pictures", "file");
        REQUIRE(request.warnings.size() == 1);
        CHECK(request.warnings[0].starts_with("Line 2 of file is ignored: "));
        CHECK_FALSE(has(request.warnings[0], "\x1B"));
        CHECK(request.pictures);
    }
}

TEST_CASE("Changing one setting keeps everything else in the file") {
    const auto changed = [](std::string_view text, const std::vector<Given>& added) {
        return withSettingsChanged(text, parsed("wilds"), {"name", "keys"}, added);
    };
    CHECK(changed("--dinos  20\n--no-keys --ascii\noops\n--name=Rex", {{"--keys"}}) ==
          "--dinos  20\n--ascii\noops\n--keys\n");
    for (const std::string name : {"Mr Rex", "O'Rex", "\"Rex\"", "--keys", "犬", "a\\b", "#1"}) {
        CHECK(nameUnder(withSettings(parsed("dogforest"), changed("", {{"--name", name}}), "")) ==
              name);
    }
}
