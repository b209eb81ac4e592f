// What reaches the student.

#include "grader/delivery.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

namespace {

/// What the teacher is told of the feedback, after a run with those sheets.
std::string delivered(const std::vector<Sheet>& sheets) {
    Gradebook gradebook("out");
    gradebook.enter(sheets);
    return deliver(sheets, gradebook, "out");
}

void typeInto(const std::string& column, const std::string& text) {
    Table table = parseTable(readText("out/grades.csv"));
    table.rows.at(0)[column] = text;
    writeText("out/grades.csv", csvOf(table));
}

std::string annsOpening() {
    const std::string feedback = readText("out/ann/feedback.txt");
    return feedback.substr(0, feedback.find("\n\n"));
}

} // namespace

TEST_CASE("Both files open with the mark that stands and the comment, in any run") {
    const Desk desk;
    delivered({graded("ann", std::nullopt)});
    const std::string unsettled = readText("out/ann/results.json");
    typeInto("points", "6,5");
    typeInto("comment", "Good \"try\".\x1B");
    CHECK(delivered({graded("bo", 1)}).empty());
    CHECK(annsOpening() == "ann: 6.5 of 10.\nYour teacher's comment: Good \"try\".?\n"
                           "Your teacher gave this mark. The grader gave 4 of the 10 points, and "
                           "could not judge everything.");
    CHECK(readText("out/ann/results.json").starts_with("{\n  \"score\": 6.5,"));
    CHECK(contains(readText("out/ann/results.json"),
                   R"("ann: 6.5 of 10.\nYour teacher's comment: Good \"try\".?\n)"));

    typeInto("points", "");
    typeInto("comment", "");
    delivered({});
    CHECK(readText("out/ann/results.json") == unsettled);
}

TEST_CASE("A mark may be a word, and the feedback says when it was given to earlier work") {
    const Desk desk;
    delivered({graded("ann", 3)});
    typeInto("points", "excused");
    delivered({graded("ann", 8, "b")});
    CHECK(annsOpening() == "ann: excused.\nYour teacher gave this mark to work that you handed in "
                           "earlier. The grader gave 8 of the 10 points.");
    CHECK(readText("out/ann/results.json").starts_with("{\n  \"score\": 8,"));
}

TEST_CASE("The run names a student whose feedback it cannot make agree with the row") {
    const Desk desk;
    delivered({graded("ann", 3)});
    const std::string stale = readText("out/grades.csv");
    delivered({graded("ann", 8, "b")});
    writeText("out/grades.csv", stale);
    CHECK(delivered({}).ends_with("may not agree:\n    ann\n"));
    CHECK(annsOpening() == "ann: 8 of 10.");

    fs::remove_all("out/.work");
    CHECK(delivered({}).empty());
    typeInto("comment", "See me.");
    CHECK(delivered({}).ends_with("may not agree:\n    ann\n"));
}

TEST_CASE("Feedback that a person has changed stays, and ours goes beside it") {
    const Desk desk;
    CHECK(delivered({graded("ann", 7)}).empty());
    CHECK(delivered({graded("ann", 8)}).empty());
    edit("out/ann/feedback.txt", "Lost", "Well done");
    CHECK(delivered({graded("ann", 9)}).ends_with(":\n    ann/new-feedback.txt\n"));
    edit("out/ann/new-feedback.txt", "Lost", "Better");
    delivered({graded("ann", 6)});
    CHECK(contains(readText("out/ann/feedback.txt"), "Well done"));
    CHECK(contains(readText("out/ann/new-feedback.txt"), "Better"));
    CHECK(readText("out/ann/new-new-feedback.txt") == feedbackOf(graded("ann", 6)));
}

TEST_CASE("Feedback of release 1.3 is the teacher's, and that of 1.4 only if it was changed") {
    for (const std::string fixture : {"v1-marks", "v2-marks"}) {
        const Desk desk;
        fs::copy(fs::path(WILDS_FIXTURES) / fixture, "out", fs::copy_options::recursive);
        edit("out/bo/feedback.txt", "To mend", "See me");
        const std::string news = delivered({graded("ann", 9), graded("bo", 9)});
        CHECK(contains(news, "ann/new-feedback.txt") == (fixture == "v1-marks"));
        CHECK(annsOpening() == (fixture == "v1-marks" ? "ann: 3 of 3." : "ann: 9 of 10."));
        CHECK(contains(readText("out/bo/feedback.txt"), "See me"));
    }
}

TEST_CASE("Feedback that cannot be written fails the run, after the others have theirs") {
    const Desk desk;
    writeText("out/al", "a file in the place of the folder");
    CHECK(contains(errorOf([] {
                       delivered({graded("al", 1), graded("ann", 2)});
                   }),
                   "could not be written:\n    al: "));
    CHECK(annsOpening() == "ann: 2 of 10.");
}
