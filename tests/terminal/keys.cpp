#include "dinos/questions.hpp"
#include "dogforest/questions.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"
#include "terminal/LineEditor.hpp"

#include <map>

using namespace wilds;
using namespace wilds::test;

using namespace std::chrono_literals;

namespace {

/// The lines that these bytes enter, each ended by '/'. A '#' stands for a long silence and a '%'
/// for a fifth of a second. A key that is not bound comes out as '!'.
std::string lines(InputMode mode, std::string_view bytes,
                  const Question& question = dinos::moveQuestion, Keyset keyset = Keyset::udlr) {
    const GameEntry& game = games()[&question == &dinos::moveQuestion ? 0 : 1];
    Link link;
    LineEditor editor(mode, {keyset, game.keys});
    std::string result;
    for (const char byte : bytes) {
        if (byte == '#' || byte == '%') {
            link.wait(byte == '#' ? 1h : 200ms);
        } else {
            link.send({&byte, 1});
        }
        while (const auto key = link.take()) {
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
    Link link;
    link.send(first);
    link.wait(gap);
    link.send(second);
    link.wait(1h);
    std::vector<Key::Kind> kinds;
    while (const std::optional<Key> key = link.take()) {
        kinds.push_back(key->kind);
    }
    return kinds;
}

/// The lines that single keys enter.
std::string entered(std::string_view bytes, Keyset keyset = Keyset::udlr) {
    return replaced(lines(InputMode::keys, bytes, dinos::moveQuestion, keyset), "!", "");
}

/// The keys that have come, apart from pasted text, which is added to `text`.
std::vector<std::string> pressesOn(Link& link, std::string& text) {
    std::vector<std::string> presses;
    while (const std::optional<Key> key = link.take()) {
        text += replaced(key->pasted, " ", "");
        if (key->kind != Key::Kind::paste) {
            presses.push_back(concat(indexOf(key->kind), ' ', int{key->byte}, ' ',
                                     indexOf(key->way), ' ', key->at.row, ' ', key->at.col));
        }
    }
    return presses;
}

/// Keys, reports of the mouse, a terminal's replies and a paste.
const std::vector<std::string> partable{"\x1B[D",
                                        "\x1BOD",
                                        "\x1B[1;2A",
                                        "\x1B[6~",
                                        "\x1BOx",
                                        "\x1B[15~",
                                        "\x1B[[D",
                                        "\x1B[M`uq",
                                        "\x1B[<64;28;24M",
                                        "\x1B[<0;9;3M",
                                        "\x1B[?62;4;22c",
                                        "\x1B]11;rgb:dddd/2828/4646\x1B\\",
                                        "\x1B]11;rgb:dd/28/46\a",
                                        "\x1BP>|dull 2.4\x1B\\",
                                        pasted("sud\r"),
                                        pasted("hello \x1B[Aworld\r\nrrr q")};

} // namespace

TEST_CASE("Whatever a pause parts is no key press, and the key after it works") {
    for (const std::string& whole : partable) {
        for (std::size_t cut = 1; cut < whole.size(); ++cut) {
            INFO(whole.substr(1) << " cut at " << cut);
            const std::string first = whole.substr(0, cut);
            const std::string rest = whole.substr(cut);
            CHECK(kindsOf(first, 50ms, rest) == kindsOf(whole, 0ms, ""));
            for (const Keyset keyset : {Keyset::udlr, Keyset::vi, Keyset::wasd}) {
                CHECK(entered(concat(first, '#', rest, "#8"), keyset) == "u/");
            }
        }
    }
}

TEST_CASE("Whatever is never finished costs one burst at most, and plays nothing else") {
    const std::map<std::string, std::string> bursts{
        {"d", "d/"}, {"r", "r/"}, {"8", "u/"}, {"q", "quit/"}, {"ll", "l/l/"}, {leftKey, "l/"}};
    for (const std::string& whole : partable) {
        for (std::size_t cut = 1; cut < whole.size(); ++cut) {
            for (const auto& [burst, meant] : bursts) {
                const std::string first = whole.substr(0, cut);
                INFO(first.substr(1) << " and then " << meant);
                const std::string played = entered(concat(first, '#', burst, "#q"));
                CHECK((played.ends_with("quit/") && (meant + "quit/").ends_with(played)));
            }
        }
    }
}

TEST_CASE("A slow link plays no move") {
    CHECK(entered("\x1B[200~hello %wor%ld rrr \x1B[201~%u") == "u/");
    CHECK(entered("\x1B[1%;2%D%u") == "u/");
    CHECK(entered("\x1B[<0%;12%;24M%u") == "u/");
    CHECK(lines(InputMode::lines, pasted("s%ho#ot% up") + "#\r") == "shoot up/");
}

TEST_CASE("Cut anywhere, with short gaps and a long one, each gives its own key or none") {
    Dice dice(1);
    for (int trial = 0; trial < 5000; ++trial) {
        const std::string& whole = partable[indexOf(trial) % partable.size()];
        const int longGapAt = dice.roll(1, 3 * static_cast<int>(whole.size()));
        Link link;
        std::string ownText;
        link.send(whole);
        const std::vector<std::string> own = pressesOn(link, ownText);

        for (int at = 0; const char byte : whole) {
            const std::chrono::milliseconds gap{dice.roll(0, 1) * dice.roll(0, 900)};
            link.wait(at == longGapAt ? 1h : gap);
            // Until more comes, an ESC cannot be told from the Escape key, which plays no move.
            if (const std::optional<Key> key = at == 1 ? link.take() : std::nullopt) {
                CHECK(key->kind == Key::Kind::escape);
            }
            link.send({&byte, 1});
            ++at;
        }
        INFO(whole.substr(1) << " in trial " << trial);
        std::string text;
        const std::vector<std::string> presses = pressesOn(link, text);
        CHECK((presses.empty() || presses == own));
        CHECK(text == ownText);
        link.send("u");
        CHECK(link.take().value().byte == 'u');
    }
}

TEST_CASE("An arrow ends a sequence or a report that was never finished") {
    for (const char* start : {"\x1B[1;", "\x1B[M", "\x1B[[", "\x1B]11;", "\x1BP"}) {
        CHECK(entered(concat(start, '%', leftKey, "%u")) == "l/u/");
    }
}

TEST_CASE("A letter after Escape is a key of its own, unless it comes at once") {
    CHECK(kindsOf("\x1B", 10ms, "u").empty());
    for (const auto gap : {150ms, 5000ms}) {
        CHECK(kindsOf("\x1B", gap, "p") == std::vector{Key::Kind::escape, Key::Kind::text});
        CHECK(kindsOf("\x1B", gap, leftKey) == std::vector{Key::Kind::escape, Key::Kind::arrow});
    }
    CHECK(entered("\x1B#[#D#u") == "u/");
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
    CHECK(lines(InputMode::keys, "A\x1B#A") == "!!");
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
    CHECK(lines(InputMode::keys, "\x1B[200~slow#ud\x1B#[201~#d") == "!!d/");
    CHECK(lines(InputMode::keys, "\x1B[200~its end is lost#d#d") == "!!d/");
}

TEST_CASE("A stray key does not answer a question that takes anything") {
    CHECK(lines(InputMode::keys, "\x1B[C \ry", dogforest::againQuestion) == "!!!yes/");
}

TEST_CASE("The line editor erases characters, words and lines") {
    CHECK(lines(InputMode::lines, "u犬\x7F\r") == "u/");
    CHECK(lines(InputMode::lines, "shoot up \x17left\r") == "shoot left/");
    CHECK(lines(InputMode::lines, "abc\x15\x7F\x17\r") == "/");
}
