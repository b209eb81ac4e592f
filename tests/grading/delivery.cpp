// What reaches the student.

#include "grader/delivery.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

TEST_CASE("Feedback that a person has changed stays, and ours goes beside it") {
    const Desk desk;
    CHECK(deliver(graded("ann", 7), "ann", "out").empty());
    CHECK(deliver(graded("ann", 8), "ann", "out").empty());
    edit("out/ann/feedback.txt", "Kept", "Well done");
    CHECK(contains(deliver(graded("ann", 9), "ann", "out"), "new-feedback.txt"));
    edit("out/ann/new-feedback.txt", "Kept", "Better");
    deliver(graded("ann", 6), "ann", "out");
    CHECK(contains(readText("out/ann/feedback.txt"), "Well done"));
    CHECK(contains(readText("out/ann/new-feedback.txt"), "Better"));
    CHECK(readText("out/ann/new-new-feedback.txt") == feedbackOf(graded("ann", 6)));
}
