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

TEST_CASE("A settings file may have comments, and a name may have a # as release 1.2 stored it") {
    const std::map<std::string, std::string> names{{"--name #1", "#1"},
                                                   {"--name # # one sign", "#"},
                                                   {"--name Rex#2 #2", "Rex#2"},
                                                   {"--name=#3 --ascii", "#3"},
                                                   {"--name 'Mr #1' # it's his", "Mr #1"},
                                                   {"--name Rex\t#--name Fido", "Rex"}};
    for (const auto& entry : names) {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            const std::string text =
                concat("\xEF\xBB\xBF# Don't", end, entry.first, end, " #", end, "--keys");
            const Request request = withSettings(parsed("dogforest"), text, "file");
            CHECK(request.warnings.empty());
            CHECK(nameUnder(request) == entry.second);
            CHECK(request.keys == true);
        }
    }
}

TEST_CASE("Any name that is accepted opens again, from the settings and from a recording") {
    const std::vector<std::string> parts{"\u00A0", "\u00A0", " ",   "\uFEFF", "\u3000",
                                         "\u200B", "#",      "'",   "\"",     "-",
                                         "=",      "\\",     "bot", "🐶"};
    const GameEntry& forest = games()[1];
    Dice dice(1);
    for (int tries = 0; tries < 1000; ++tries) {
        std::string typed;
        for (int length = dice.roll(1, 3); length > 0; --length) {
            typed += parts[indexOf(dice.roll(0, static_cast<int>(parts.size()) - 1))];
        }
        if (const std::optional<std::string> name =
                findOption(forest.options, "name")->read(typed)) {
            INFO(*name);
            const std::string file =
                withSettingsChanged("", parsed("wilds"), {}, settingFor("--name", *name));
            CHECK(nameUnder(withSettings(parsed("dogforest"), file, "")) == *name);
            const Deal deal{forest.name, {{"name", *name, true}}};
            CHECK_NOTHROW(parseRecording(LineComposer().header(deal, timestamp()), games()));
        }
    }
}

TEST_CASE("Changing one setting keeps everything else in the file") {
    const auto changed = [](std::string_view text, const std::string& added) {
        return withSettingsChanged(text, parsed("wilds"), {"name", "keys"}, added);
    };
    CHECK(changed("--dinos  20\n--no-keys --ascii\noops\n--name=Rex", "--keys") ==
          "--dinos  20\n--ascii\n--keys\noops\n");
    CHECK(changed("# Mine\n--name Rex # it's --name\n--keys #2\n--ascii  # x",
                  settingFor("--name", "#1")) ==
          "# Mine\n--name '#1' # it's --name\n#2\n--ascii  # x\n");
    for (const std::string name : {"Mr Rex", "O'Rex", "\"Rex\"", "--keys", "犬", "a\\b", "#1"}) {
        CHECK(nameUnder(withSettings(parsed("dogforest"), changed("", settingFor("--name", name)),
                                     "")) == name);
    }
}
