// The grader's commands, which need CMake.

#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

TEST_CASE("A command gets its words as they are, and a list stops at the first that fails") {
    const Desk desk;
    constexpr std::chrono::seconds limit{60};
    const std::string word = "a;b ]=] ]==] \"${x}\" \\ $(y) ]";
    const std::vector<Ending> endings =
        runInTurn({{{cmakeItself, "-E", "echo", word}, limit},
                   {{cmakeItself, "-E", "environment"}, limit, "out", {{"WORD", word}}},
                   {{cmakeItself, "-E", "false"}, limit},
                   {{cmakeItself, "-E", "true"}, limit}});
    REQUIRE(endings.size() == 3);
    CHECK((endings[0].succeeded() && endings[0].said == word + '\n'));
    CHECK((endings[1].said.empty() && contains(readText("out"), "WORD=" + word + '\n')));
    CHECK(endings[2].exitedWith(1));
    CHECK(run({{cmakeItself, "-E", "sleep", "60"}, std::chrono::seconds(1)}).timedOut());
    CHECK_FALSE(run({{"no-such-program"}, limit}).exited());
}

TEST_CASE("An archive that cannot be opened needs a look") {
    const Desk desk;
    writeText("work/lab.zip", "PK no more");
    Sheet sheet{{"ann", "", Timing::unknown, {{"work", ""}}}};
    const std::string halt = haltOf([&] { solutionFor(sheet); });
    CHECK(halt.starts_with("needs a look: lab.zip cannot be opened"));
}

TEST_CASE("The valley's classes keep every rule that a student's must") {
    const Desk desk;
    const std::vector<Verdict> verdicts = verdictsOf({WILDS_VALLEY_RULES, {{"WILDS_SEED", "1"}}});
    CHECK(verdicts.size() > 50);
    for (const Verdict& verdict : verdicts) {
        INFO(verdict.rule << '\n' << verdict.why << '\n' << verdict.reports);
        CHECK((verdict.state == Verdict::State::passed && verdict.reports.empty()));
    }
}
