#include "dinos/questions.hpp"
#include "dogforest/questions.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "terminal/LineEditor.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

/// The lines that these bytes enter, each ended by '/'. A '#' stands for a pause, and a key
/// that is not bound comes out as '!'.
std::string lines(InputMode mode, std::string_view bytes,
                  const Question& question = dinos::moveQuestion) {
    KeyDecoder decoder;
    LineEditor editor(mode, 's');
    std::string result;
    for (const char byte : bytes) {
        byte == '#' ? decoder.pause() : decoder.feed(byte);
        while (const auto key = decoder.take()) {
            const auto outcome = editor.press(*key, question);
            result += outcome == LineEditor::Result::entered ? editor.take() + '/' : "";
            result += outcome == LineEditor::Result::unbound ? "!" : "";
            result += outcome == LineEditor::Result::endOfInput ? "EOF" : "";
        }
    }
    return result;
}

} // namespace

TEST_CASE("Arrows are decoded in both cursor-key modes, and shoot with Shift") {
    CHECK(lines(InputMode::keys, "\x1B[A\x1B[B\x1BOC\x1BOD") == "u/d/r/l/");
    CHECK(lines(InputMode::keys, "\x1B[1;2A\x1B[d"
                                 "s\x1B[CSD") == "su/sl/sr/sd/");
    CHECK(lines(InputMode::lines, "\x1B[A\rs\x1BOD\r") == "u/sl/");
}

TEST_CASE("An unknown sequence is swallowed whole, and a typed A is no arrow") {
    CHECK(lines(InputMode::keys, "\x1B[1;5D\x1B[15~\x1BOR\x1B[[D\x1B]11;rgb:dd\x1B\\u") == "u/");
    CHECK(lines(InputMode::keys, "\x1B[" + repeated("1;", 500) + "Du") == "u/");
    CHECK(lines(InputMode::keys, "A\x1B#A\x1B[#A") == "!!!");
}

TEST_CASE("Escape takes back a shot, and does not eat the next key") {
    CHECK(lines(InputMode::keys, "s\x1B#u") == "u/");
    CHECK(lines(InputMode::keys, "s\x1Bu\x1B\x1B[B") == "u/d/");
    CHECK(lines(InputMode::keys, "sq") == "q/");
}

TEST_CASE("Pasted text counts once, whatever its line ends") {
    CHECK(lines(InputMode::lines, "\x1B[200~su\r\nl\n\r\n\x1B[201~") == "su/l//");
    CHECK(lines(InputMode::keys, " \r\n") == "//");
}

TEST_CASE("A stray key does not answer a question that takes anything") {
    CHECK(lines(InputMode::keys, "\x1B[C \ry", dogforest::againQuestion) == "!!!y/");
}

TEST_CASE("The line editor erases characters, words and lines") {
    CHECK(lines(InputMode::lines, "u犬\x7F\r") == "u/");
    CHECK(lines(InputMode::lines, "shoot up \x17left\r") == "shoot left/");
    CHECK(lines(InputMode::lines, "abc\x04\x15\x7F\x17\x04") == "EOF");
}
