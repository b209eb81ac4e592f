#include "dinos/questions.hpp"
#include "dogforest/questions.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"
#include "terminal/LineEditor.hpp"

using namespace wilds;
using namespace wilds::test;

using namespace std::chrono_literals;

namespace {

/// The lines that these bytes enter, each ended by '/'. A '#' stands for a long pause, and a key
/// that is not bound comes out as '!'.
std::string lines(InputMode mode, std::string_view bytes,
                  const Question& question = dinos::moveQuestion, Keyset keyset = Keyset::udlr) {
    const GameEntry& game = games()[&question == &dinos::moveQuestion ? 0 : 1];
    KeyDecoder decoder;
    LineEditor editor(mode, {keyset, game.keys});
    std::string result;
    for (const char byte : bytes) {
        byte == '#' ? letPass(decoder, 1h) : decoder.feed(byte);
        while (const auto key = decoder.take()) {
            const auto outcome = editor.press(*key, question);
            result += outcome == LineEditor::Result::entered ? editor.take() + '/' : "";
            result += outcome == LineEditor::Result::unbound ? "!" : "";
        }
    }
    return result;
}

/// The keys that come of two parts with that much time between them, and a pause after them.
std::vector<Key::Kind> kindsOf(std::string_view first, std::chrono::milliseconds gap,
                               std::string_view second) {
    KeyDecoder decoder;
    feed(decoder, first);
    letPass(decoder, gap);
    feed(decoder, second);
    letPass(decoder, 1h);
    std::vector<Key::Kind> kinds;
    while (const std::optional<Key> key = decoder.take()) {
        kinds.push_back(key->kind);
    }
    return kinds;
}

} // namespace

TEST_CASE("The rest of a sequence is never a key press, however late") {
    for (const std::string sequence :
         {"\x1B[D", "\x1BOD", "\x1B[1;2A", "\x1B[6~", "\x1BOx", "\x1B[15~", "\x1B[[D", "\x1B[M`uq",
          "\x1B[<64;28;24M", "\x1B[<0;9;3M", "\x1B[200~"}) {
        const std::vector<Key::Kind> whole = kindsOf(sequence, 0ms, "");
        for (std::size_t cut = 1; cut < sequence.size(); ++cut) {
            for (const auto gap : {50ms, 150ms, 399ms, 400ms, 2500ms, 60000ms}) {
                INFO(sequence.substr(1) << " cut at " << cut << " for " << gap.count());
                const bool takenForEscape = cut == 1 && gap >= 400ms;
                CHECK(kindsOf(sequence.substr(0, cut), gap, sequence.substr(cut)) ==
                      (takenForEscape ? std::vector{Key::Kind::escape} : whole));
            }
        }
    }
}

TEST_CASE("A letter after Escape is a key of its own, unless it comes at once") {
    CHECK(kindsOf("\x1B", 10ms, "u").empty());
    for (const auto gap : {150ms, 5000ms}) {
        CHECK(kindsOf("\x1B", gap, "P") == std::vector{Key::Kind::escape, Key::Kind::text});
        CHECK(kindsOf("\x1B", gap, leftKey) == std::vector{Key::Kind::escape, Key::Kind::arrow});
    }
}

TEST_CASE("Arrows are decoded in both cursor-key modes, and shoot with Shift") {
    CHECK(lines(InputMode::keys, "\x1B[A\x1B[B\x1BOC\x1BOD") == "u/d/r/l/");
    CHECK(lines(InputMode::keys, "\x1B[1;2A\x1B[d"
                                 "s\x1B[CSD") == "su/sl/sr/sd/");
}

TEST_CASE("In line mode an arrow acts at once, unless more than an s has been typed") {
    CHECK(lines(InputMode::lines, "\x1B[A\x1B[A\x1B[D") == "u/u/l/");
    CHECK(lines(InputMode::lines, "s\x1BOD S \x1B[B\x1B[1;2C") == "sl/sd/sr/");
    CHECK(lines(InputMode::lines, "shoot \x1B[A").empty());
    CHECK(lines(InputMode::lines, "shoot \x1B[A\r") == "shoot u/");
    CHECK(lines(InputMode::lines, "\x1B[A", dogforest::wallQuestion) == "!");
}

TEST_CASE("An unknown sequence is swallowed whole, and a typed A is no arrow") {
    CHECK(lines(InputMode::keys, "\x1B[1;5D\x1B[15~\x1BOR\x1B[[D\x1B]11;rgb:dd\x1B\\u") == "u/");
    CHECK(lines(InputMode::keys, "\x1B[" + repeated("1;", 500) + "Du") == "u/");
    CHECK(lines(InputMode::keys, "A\x1B#A\x1B]#A") == "!!!");
}

TEST_CASE("Escape takes back a shot, and does not eat the next key") {
    CHECK(lines(InputMode::keys, "s\x1B#u") == "u/");
    CHECK(lines(InputMode::keys, "s\x1B\x1B[B") == "d/");
    CHECK(lines(InputMode::keys, "sq") == "quit/");
}

TEST_CASE("Alt and a letter is not that letter, and an rxvt sequence ends at its $") {
    CHECK(lines(InputMode::keys, "\x1Bu\x1Bq\x1Bяd") == "d/");
    CHECK(lines(InputMode::lines, "\x1Bяd\r") == "d/");
    CHECK(lines(InputMode::keys, "\x1B[3$u\x1B[?1;2$yd") == "u/d/");
}

TEST_CASE("Each keyset moves by its letters, and leaves every action a key") {
    const Question& move = dinos::moveQuestion;
    CHECK(lines(InputMode::keys, "udlrsuh", move, Keyset::udlr) == "u/d/l/r/su/hunt/");
    CHECK(lines(InputMode::keys, "kjhlslxu", move, Keyset::vi) == "u/d/l/r/sr/hunt/!");
    CHECK(lines(InputMode::keys, "wsadfshl", move, Keyset::wasd) == "u/d/l/r/sd/hunt/!");
    CHECK(lines(InputMode::keys, "h", dogforest::levelQuestion, Keyset::vi) == "h/");
}

TEST_CASE("The number pad plays in every keyset and mode, and no action needs a letter") {
    for (const Keyset keyset : {Keyset::udlr, Keyset::vi, Keyset::wasd}) {
        for (const char* pad :
             {"8246508+-", "\x1BOx\x1BOr\x1BOt\x1BOv\x1BOu\x1BOp\x1BOx\x1BOk\x1BOm",
              "\x1B[A\x1B[B\x1B[D\x1B[C\x1B[E\x1B[2~\x1B[A+-"}) {
            CHECK(lines(InputMode::keys, pad, dinos::moveQuestion, keyset) ==
                  "u/d/l/r/stand/su/hunt/undo/");
        }
    }
    CHECK(lines(InputMode::keys, "108246", dogforest::wallQuestion) == "yes/no/!!!!");
    CHECK(lines(InputMode::keys, "123", dogforest::levelQuestion) == "e/m/h/");
}

TEST_CASE("A paste is only text, and a line end counts once") {
    CHECK(lines(InputMode::lines, "\x1B[200~su\r\n\x1B[A\x04\x1B[201~\r") == "su   /");
    CHECK(lines(InputMode::keys, " \r\n") == "stand//");
    CHECK(lines(InputMode::keys, "\x1B[200~u q\r\x04\x1B[201~d") == "!d/");
    CHECK(lines(InputMode::keys, "\x1B[200~slow#ud\x1B#[201~d") == "!!d/");
    CHECK(lines(InputMode::keys, "\x1B[200~its end is lost#\x1B#d") == "!d/");
}

TEST_CASE("A stray key does not answer a question that takes anything") {
    CHECK(lines(InputMode::keys, "\x1B[C \ry", dogforest::againQuestion) == "!!!yes/");
}

TEST_CASE("The line editor erases characters, words and lines") {
    CHECK(lines(InputMode::lines, "u犬\x7F\r") == "u/");
    CHECK(lines(InputMode::lines, "shoot up \x17left\r") == "shoot left/");
    CHECK(lines(InputMode::lines, "abc\x15\x7F\x17\r") == "/");
}
