#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "cli/shell.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

/// The command that deals the game which `line` asks for, up to its seed.
std::string dealt(std::string_view line, std::string_view defaults = "") {
    const Request request = parsed(line, defaults);
    const std::string command = request.game->commandFor(dealOf(request));
    return command.substr(0, command.find(" --seed"));
}

std::string complaint(const std::vector<std::string>& words, std::string_view defaults = "") {
    try {
        parseCommandLine(program(), words, defaults);
    } catch (const UsageError& error) {
        return error.what();
    }
    return "";
}

std::string complaint(std::string_view line, std::string_view defaults = "") {
    return complaint(wordsOf(line), defaults);
}

} // namespace

TEST_CASE("The program's name or its first word picks the game") {
    CHECK(parsed("/usr/games/dinos").game->name == "dinos");
    CHECK(parsed("C:\\Games\\DogForest.EXE").game->name == "dogforest");
    CHECK(parsed("./wilds dogforest").game->name == "dogforest");
    CHECK(parsed("wilds").command->id == Command::Id::home);
}

TEST_CASE("Options take their values either way, and the last one wins") {
    CHECK(dealt("dinos --mini --cols=7") == "dinos --rows 3 --cols 7 --dinos 2");
    CHECK(parsed("dinos --seed 18446744073709551615").seed == UINT64_MAX);
    const Deal forest = dealOf(parsed("dogforest --level HARD --name=犬 --debug --no-debug"));
    CHECK(forest.find("level")->value == "h");
    CHECK(forest.find("name")->value == "犬");
    CHECK(forest.find("debug") == nullptr);
}

TEST_CASE("A wrong command line names the flag and what it accepts") {
    CHECK(complaint("dinos --rows 12x") == "--rows takes a whole number from 1 to 20, not '12x'");
    CHECK(complaint("dinos --cols") == "--cols needs a value: a whole number from 1 to 40");
    CHECK(complaint("dinos --sede 1") == "unknown option '--sede'; did you mean --seed?");
    CHECK(complaint("dinos --mini=3") == "--mini takes no value");
    CHECK(has(complaint("dinos --level e"), "--level is an option of dogforest"));
    CHECK(has(complaint("wilds dino"), "did you mean dinos?"));
    CHECK(has(complaint("dinos --rows 1 --cols 1"), "--dinos 0"));
    for (const char* wrong : {"--rows 0", "--rows 21", "--cols 41", "--dinos -1", "--dinos 171",
                              "--seed -1", "--seed 18446744073709551616", "--seed="}) {
        CHECK(has(complaint(std::string("dinos ") + wrong), " takes a whole number from "));
    }
}

TEST_CASE("A name is up to 40 characters of any script, without controls") {
    const auto naming = [](const std::string& name) {
        return complaint(std::vector<std::string>{"dogforest", "--name", name});
    };
    CHECK(naming("Señor " + repeated("犬", 34)).empty());
    CHECK(has(naming(repeated("犬", 41)), "--name takes 1 to 40 characters"));
    CHECK(has(naming("a\x1B[2J"), "not 'a\\x1b[2J'"));
    CHECK(has(naming("\xFF"), "--name"));
    CHECK(has(naming(" "), "--name"));
}

TEST_CASE("A game's help lists its options, and its examples are valid") {
    for (const GameEntry& game : games()) {
        const std::string help = usageText(parsed(game.name));
        for (const Flag& flag : allFlags(program())) {
            const std::string name = "--" + std::string(flag.option->name);
            const std::string error = complaint(std::string(game.name) + ' ' + name + "=1");
            CHECK(has(help, ' ' + name + ' ') == !has(error, "--help lists"));
        }
        for (const HelpRow& example : game.examples) {
            CHECK(complaint(example.name).empty());
        }
    }
}

TEST_CASE("WILDS_OPTIONS gives defaults, which the command line overrides") {
    const std::string defaults = " --keys\t--name 'Mr Rex' --rows=5 --plain\r\n";
    CHECK(dealOf(parsed("dogforest", defaults)).find("name")->value == "Mr Rex");
    CHECK(parsed("dinos", defaults).keys == true);
    CHECK(dealt("dinos", defaults) == "dinos --rows 5");
    CHECK(dealt("dinos --mini", defaults) == "dinos --rows 3 --cols 3 --dinos 2");
    CHECK(parsed("dinos --no-keys", defaults).keys == false);
    CHECK_FALSE(parsed("dinos --no-plain", defaults).plain);
}

TEST_CASE("No option is dropped in silence") {
    CHECK(parsed("dinos --record f --save").record == "f");
    CHECK(parsed("dinos --no-save --record f").record == "f");
    CHECK(dealt("dinos --dinos 40 --no-mini") == "dinos --dinos 40");
    CHECK(dealt("dinos --no-mini", "--mini --rows 5") == "dinos --rows 5");
    for (const char* line :
         {"--dinos 40 --mini", "--record f --no-save", "--plain --describe",
          "--bot careful --no-auto", "--keyset vi --no-keys", "--rows 4 --rows 5"}) {
        const Request request = parsed(std::string("dinos ") + line);
        REQUIRE(request.warnings.size() == 1);
        CHECK(request.warnings[0].starts_with(wordsOf(line)[0] + " has no effect"));
    }
    CHECK(parsed("dinos --mini --describe", "--dinos 40 --plain").warnings.empty());
    CHECK(parsed("dinos --plain --color always").warnings ==
          std::vector<std::string>{"--color has no effect without the full screen."});
    CHECK(parsed("dinos --plain --record always").warnings.empty());
}

TEST_CASE("Options that cannot go together are refused, unless one is only a default") {
    for (const std::string other :
         {"--seed 1", "--daily=2026-12-25", "--record f", "--auto", "--bot best", "--mini"}) {
        CHECK(has(complaint("dinos --resume " + other), "--resume conflicts with"));
        CHECK(has(complaint("dinos " + other + " --resume"), "--resume conflicts with"));
        CHECK(parsed("dinos --resume", other).flags.size() == 1);
    }
    for (const std::string other : {"--auto", "--bot best", "--plain", "--describe"}) {
        CHECK(has(complaint("dinos --json " + other), "--json conflicts with"));
        CHECK(parsed("dinos --json", other).flags.size() == 1);
    }
    CHECK(parsed("wilds simulate dinos --json --bot careful").json);
    CHECK_FALSE(parsed("wilds resume", "--auto").watch);
}

TEST_CASE("A line typed at home has the home screen's options as its defaults") {
    const Request home = parsed("wilds --level h --ascii --seed 3", "--name Rex");
    const Request forest = parseAtHome(home, "wilds dogforest --seed 4");
    CHECK(forest.game->commandFor(dealOf(forest)) == "dogforest --level h --seed 4");
    CHECK(dealOf(forest).find("name")->value == "Rex");
    CHECK(parseAtHome(home, "dinos").ascii);
    CHECK_THROWS_AS(parseAtHome(home, "--keys"), UsageError);
}

TEST_CASE("A command to deal a game again does so whatever WILDS_OPTIONS holds") {
    const std::string defaults = "--fair --bot random --record 'my game' --daily --level e";
    for (const char* line : {"dogforest --level h --seed 3", "dinos --dinos 7 --seed 3"}) {
        const Request first = parsed(line);
        const Request again = parsed(
            commandToDeal(parsed("wilds scores", defaults), *first.game, dealOf(first)), defaults);
        CHECK(first.game->commandFor(dealOf(again)) == first.game->commandFor(dealOf(first)));
        CHECK_FALSE((again.watch || again.record));
    }
}

TEST_CASE("An error in WILDS_OPTIONS names the variable") {
    for (const char* wrong :
         {"--kyes", "--rows 0", "--name 'Rex", "word", "--help", "--rows 1 --cols 1"}) {
        CHECK(complaint("dinos", wrong).starts_with("WILDS_OPTIONS: "));
        CHECK(parsed("dinos --help", wrong).help);
    }
    CHECK(complaint("dinos --rows 0", "--keys").starts_with("--rows"));
}

TEST_CASE("A date picks the daily game, and conflicts with a seed") {
    CHECK(parsed("dinos --daily=2026-12-25").seed == nextSeed(20261225));
    CHECK(parsed("dinos --daily 2028-02-29").seed == nextSeed(20280229));
    CHECK_FALSE(parsed("dinos --seed 4", "--daily").day);
    CHECK_FALSE(parsed("dinos --no-daily", "--daily").seed);
    CHECK(has(complaint("dinos --seed 1 --daily"), "--daily conflicts with --seed"));
    for (const char* wrong : {"2026-02-29", "2026-13-01", "25.12.2026", "2026-1-1", "today"}) {
        CHECK(has(complaint(std::string("dinos --daily=") + wrong), "--daily takes a date"));
    }
}
