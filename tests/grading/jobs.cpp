// What passes between the grader's processes.

#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

TEST_CASE("A job and a sheet come through their files whole") {
    const Desk desk;
    const Job job{{"A \"B\"\n\\", "", Timing::late, {{"x y", "z", 9'000'000'000}, {"", ""}}},
                  {"c++", Dialect::msvc, "here", "built", {"-a", ""}, {}, true, "None."},
                  "[valley]\n"};
    writeText("job", packed(job));
    const Job again = unpacked<Job>("job");
    CHECK((again.student.name == job.student.name &&
           again.student.pieces.at(0).serial == 9'000'000'000));
    CHECK((again.toolchain.sanitizing == job.toolchain.sanitizing &&
           again.pointsTable == job.pointsTable));
    CHECK(packed(again) == packed(job));
    for (const std::optional<Assignment> assignment : {std::optional(Assignment::forest), {}}) {
        const Verdict verdict{Verdict::Kind::given, "A rule", Verdict::State::excused, "b\n"};
        const Sheet sheet{job.student, assignment, Status::marked, "", {{2.5, verdict}}, {"a"}};
        writeText("sheet", packed(sheet));
        CHECK(unpacked<Sheet>("sheet").assignment == assignment);
        CHECK(resultsOf(unpacked<Sheet>("sheet")) == resultsOf(sheet));
    }
}
