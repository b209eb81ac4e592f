#include "core/layout.hpp"
#include "core/unicode.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace wilds;
using namespace wilds::test;

TEST_CASE("Only valid UTF-8 without controls is plain text") {
    CHECK(plainLength("Rex 犬 🐕") == 7U);
    for (const char* bad : {"\x1B[2J", "a\tb", "\x7F", "\xC2\x9B", "\xFF", "\xC0\xAF", "\xE7\x8A",
                            "\xED\xA0\x80", "\xF4\x90\x80\x80", "\x80"}) {
        CHECK_FALSE(plainLength(bad));
        CHECK(plainLength(printable(bad)));
    }
    CHECK(printable("é\x1B\xFF") == "é\\x1b\\xff");
    CHECK(excerpt(repeated("é", 100)) == "'" + repeated("é", 48) + "...'");
}

TEST_CASE("Text is measured and wrapped in terminal columns") {
    CHECK(columnsOf("a犬e\u0301") == 4);
    CHECK(padded("犬", 4) == "犬  ");
    CHECK(joined(wrapped("one two three\n\nfour", 7), "|") == "one two|three||four");
    CHECK(joined(wrapped("犬犬犬", 5), "|") == "犬犬|犬");
    CHECK(joined(wrapped("犬a", 0), "|") == "犬|a");
}
