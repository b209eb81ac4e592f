// What passes between the grader's processes.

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

TEST_CASE("A job and a summary come through their files whole") {
    const Desk desk;
    const Job job{{"A \"B\"\n\\", "", Timing::late, {{"x y", "z", 9'000'000'000}, {"", ""}}},
                  {"c++", Dialect::msvc, "here", "built", {"-a", ""}, {}, true, "None."},
                  "[valley]\n"};
    writeText("job", packed(job));
    const Job again = jobIn("job");
    CHECK((again.student.name == job.student.name &&
           again.student.pieces.at(0).serial == 9'000'000'000));
    CHECK((again.toolchain.sanitizing == job.toolchain.sanitizing &&
           again.pointsTable == job.pointsTable));
    CHECK(packed(again) == packed(job));
    for (const std::optional<Assignment> assignment : {std::optional(Assignment::forest), {}}) {
        writeText("summary",
                  packed(Summary{assignment, Status::marked, "1", {{"a", "b\n"}}, {"a"}, {"b"}}));
        const Summary summary = summaryIn("summary");
        CHECK((summary.assignment == assignment && summary.givenRules == Words{"b"}));
        CHECK(summary.row == Row{{"a", "b\n"}});
    }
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
