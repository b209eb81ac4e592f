#include "support/Folder.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/play.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

std::string fixture(const std::string& name) {
    return contentsOf(fixtureFile(name));
}

std::string verdict(const std::string& text) {
    try {
        const VerifiedGame game = verify(parseRecording(text, games()));
        return std::to_string(game.history.size()) + (game.outcome ? " over" : " open");
    } catch (const RecordingError& error) {
        return error.what();
    }
}

/// The first line of `text` has number 1.
std::string withLine(const std::string& text, int number, const std::string& line) {
    std::string result;
    std::string_view rest = text;
    for (int at = 1; !rest.empty(); ++at) {
        const std::string_view old = takeLine(rest);
        result.append(at == number ? line : old) += '\n';
    }
    return result;
}

} // namespace

TEST_CASE("A recording that went through Windows or mail reads the same") {
    for (const char* name : {"valley-won", "forest-undone", "forest-at-wall"}) {
        const std::string text = fixture(name);
        std::string capitals = text;
        for (char& letter : capitals) {
            letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
        }
        REQUIRE_FALSE(has(verdict(text), "line"));
        for (const std::string& variant :
             {"\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"), replaced(text, "\n", " \t\n\n  "),
              capitals, replaced(text, "ñ", "n\u0303"), text.substr(0, text.size() - 1),
              replaced(text, "\n", "\nAssisted\n"), replaced(text, "\n", "\r"),
              replaced(text, " ", "\xC2\xA0")}) {
            CHECK(verdict(variant) == verdict(text));
        }
    }
}

TEST_CASE("A recording cut anywhere after its header resumes, and ends up whole") {
    const std::string text = fixture("valley-won");
    const std::string answers = contentsOf(WILDS_TESTS_DIR "/golden/mini-win.in");
    const Folder folder;
    for (std::size_t size = text.find("Z\n") + 1; size < text.size() - 1; ++size) {
        INFO("cut at " << size);
        store(folder / "cut", text.substr(0, size));
        const VerifiedGame game = loaded(folder / "cut");
        CHECK(game.notice().empty() == (text[size] == '\n' || text[size - 1] == '\n'));
        CHECK_FALSE(parseRecording(text.substr(0, size), games()).outcome);
        std::string_view rest = answers;
        for (std::size_t given = 0; given < game.history.size(); ++given) {
            takeLine(rest);
        }
        CHECK(has(resumed(folder / "cut", std::string(rest)), "You win."));
        REQUIRE(contentsOf(folder / "cut") == text);
    }
}

TEST_CASE("Moves that are run together are refused, and never dropped as a torn line") {
    const std::string text = fixture("valley-won");
    const std::size_t body = text.find("Z\n") + 2;
    for (const char* gap : {"", " ", "\t", "\v"}) {
        for (const std::size_t length :
             {std::size_t{14}, std::size_t{30}, text.size() - body - 3}) {
            const std::string joined = replaced(text.substr(body, length), "\n", gap);
            CHECK(has(verdict(text.substr(0, body) + joined), "line 8: "));
        }
    }
    CHECK(verdict(text.substr(0, body + 14) + std::string(500, '\0')) == "1 open");
}

TEST_CASE("A recording with lone CRs resumes with nothing lost") {
    const Folder folder;
    const std::string text = replaced(fixture("forest-at-wall"), "\n", "\r");
    store(folder / "game", text);
    resumed(folder / "game", "y\n");
    CHECK(contentsOf(folder / "game").starts_with(text));
    CHECK(loaded(folder / "game").history.size() == 3);
}

TEST_CASE("A recording says that it is practice, and where it stands in the order of play") {
    const VerifiedGame game = verify(parseRecording(fixture("valley-practice-resumed"), games()));
    CHECK(game.result() == "unfinished after 2 turns, practice");
    CHECK(game.recording.begun == 20270101000001000);
    CHECK(game.recording.lastPlayed == 20270101000002001);
}

TEST_CASE("A recording says that its credit was lowered on the way") {
    CHECK(verify(parseRecording(fixture("valley-taken-over"), games())).result() ==
          "won in 8 turns, practice, by the custom bot");
}

TEST_CASE("An edit is caught at its first wrong line, even in an undone answer") {
    for (const char* name : {"valley-won", "forest-undone"}) {
        const std::string text = fixture(name);
        const int header = occurrences(text.substr(0, text.find("Z\n") + 2), "\n");
        std::string_view rest = text;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string line(takeLine(rest));
            if (number > header && line != "assisted") {
                const std::string edited = (line[0] == 'l' ? "r" : "l") + line.substr(1);
                const std::string where = "line " + std::to_string(number) + ": ";
                CHECK(verdict(withLine(text, number, edited)).starts_with(where));
                CHECK(
                    (rest.empty() || has(verdict(withLine(text, number, "")), "fails its check")));
            }
        }
        CHECK(has(verdict(replaced(text, "seed ", "seed 1")), "or the header was changed"));
    }
    CHECK_THROWS_AS(parseRecording(replaced(fixture("valley-won"), "turns 8", "turns 2"), games()),
                    RecordingError);
}

TEST_CASE("A recording with sound lines is still checked against the game") {
    const Recording real = parseRecording(fixture("valley-won"), games());
    const auto forged = [&](const Deal& deal, std::size_t answers, const auto& ending) {
        LineComposer composer;
        std::string text = composer.header(deal, real.date);
        for (std::size_t i = 0; i < answers; ++i) {
            text += composer.answer(real.steps[i].answer, real.steps[i].state);
        }
        return verdict(text + ending(composer));
    };
    const auto win = [](LineComposer& composer) { return composer.result({true, 3, 0}); };
    Deal other = real.deal;
    ++other.seed;
    CHECK(has(forged(other, 3, win), "line 8: '"));
    CHECK(forged(real.deal, 3, win) == "line 11: the answers do not lead to this result");
    CHECK(forged(real.deal, 8, [](LineComposer& composer) { return composer.answer("u", 0); }) ==
          "line 16: this answer comes after the end of the game");
    other.parameters.push_back({"record", "elsewhere"});
    CHECK(has(forged(other, 0, win), "line 6: the option 'record elsewhere' is unknown"));
    other.game = "chess";
    CHECK(forged(other, 0, win) == "line 2: the game 'chess' is unknown");
}

TEST_CASE("A file that is no recording gets its line and the cause") {
    CHECK(verdict("") == "line 1: the file is empty");
    CHECK(verdict("\n\x1B[2J") ==
          "line 2: this is not a Wilds recording; it starts with '\\x1b[2J'");
    CHECK(has(verdict(std::string("\xFF\xFEw\0i\0", 6)), "UTF-16"));
    CHECK(verdict("wilds recording 2\n") == "line 1: format version 2 needs a newer Wilds");
    CHECK(verdict("wilds recording 1\ngame dinos\n") ==
          "line 2: expected the seed, but the file ends");
    CHECK(verdict("wilds recording 1\ngame dinos\noption daily 2026-13-45\n") ==
          "line 3: expected a date such as 2026-12-25, not '2026-13-45'");
    CHECK(verdict("wilds recording 1\ngame dinos\noption bot hal\n") ==
          "line 3: the bot 'hal' is unknown; it may need a newer Wilds");
}

TEST_CASE("A recording holds 1,000,000 answers and no more") {
    LineComposer composer;
    std::string text = composer.header({"dinos", {}, 1}, "2026-12-25T00:00:00Z");
    for (int pair = 0; pair < 500'000; ++pair) {
        text += composer.answer("u", 0);
        text += composer.undo(1);
    }
    CHECK(verdict(text) == "0 open");
    CHECK(verdict(text + composer.answer("u", 0)) ==
          "line 1000005: a recording holds at most 1000000 answers");
}
