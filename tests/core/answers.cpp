#include "dinos/questions.hpp"
#include "dogforest/questions.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

/// Every reply that `input` gives to one question, asked until it quits.
std::string replies(const Question& question, const std::string& input,
                    Commands commands = Commands::unknown) {
    constexpr std::array kinds{"", "", "HELP", "HINT", "UNDO", "REFUSED", "LONG"};
    std::istringstream in(input);
    AnswerReader reader(in, commands);
    std::vector<std::string> names;
    for (Reply reply; (reply = reader.read(question)).kind != Reply::Kind::quit;) {
        names.emplace_back(reply.kind == Reply::Kind::answer ? question.nameOf(reply.answer)
                                                             : kinds.at(indexOf(reply.kind)));
    }
    return joined(names, " ");
}

} // namespace

TEST_CASE("The valley accepts each spelling of a move and nothing else") {
    const Question& move = dinos::moveQuestion;
    CHECK(replies(move, "\nstand\nu\ndown\nsl\ns r\nshoot up\nshoot  d\nquit\nu\n") ==
          "stand stand u d sl sr su sd");
    for (const char* wrong : {"dog", "s", "shoot", "u u", "uu", "sx", "su x", "qq", "hint", "?"}) {
        CHECK(replies(move, wrong) == "REFUSED");
    }
    CHECK(replies(move, std::string("u\0\n", 3)) == "REFUSED");
}

TEST_CASE("Case, spaces, CRLF, a BOM and a missing last newline make no difference") {
    CHECK(replies(dinos::moveQuestion, "\xEF\xBB\xBFSU\r\n \t\r\n\t Left ") == "su stand l");
    CHECK(replies(dinos::moveQuestion, "\xEF\xBB\xBF").empty());
}

TEST_CASE("The forest reads words and runs, and a refused word drops its line") {
    CHECK(replies(dogforest::moveQuestion, "r  down\n\nRRd x u\nl q u") == "r d r r d REFUSED l");
    CHECK(replies(dogforest::againQuestion, "\ny maybe") == "yes no");
}

TEST_CASE("A line may have 4096 bytes and no more") {
    const std::string longest = std::string(4095, ' ') + 'u';
    CHECK(replies(dinos::moveQuestion, "\xEF\xBB\xBF" + longest + "\r\n" + longest) == "u u");
    for (std::size_t extra = 1; extra < 9; ++extra) {
        const std::string line = std::string(extra, ' ') + longest;
        CHECK(replies(dinos::moveQuestion, line + "\nd\n") == "LONG d");
        CHECK(replies(dinos::moveQuestion, line) == "LONG");
    }
}

TEST_CASE("The launcher's commands are understood only when it is there") {
    CHECK(replies(dogforest::moveQuestion, "? help hint undo", Commands::understood) ==
          "HELP HELP HINT UNDO");
}
