// What a second run keeps of the table and of the feedback.

#include "grader/Gradebook.hpp"
#include "grader/delivery.hpp"
#include "grading/support.hpp"

#include <random>

using namespace grader;
using namespace grader::test;

namespace {

const std::string header =
    "assignment,student,points,out_of,status,id,late,reason,marked_by,grader_points";

/// Out of 10, or with no mark.
Sheet graded(const std::string& name, std::optional<double> points, const std::string& work = "a",
             const std::string& id = "") {
    Sheet sheet{{name, id}, Assignment::valley, points ? Status::marked : Status::needsLook};
    sheet.results = {{points.value_or(0), {Verdict::Kind::judged, "Kept", Verdict::State::passed}},
                     {10 - points.value_or(0), {Verdict::Kind::judged, "Broken"}}};
    sheet.work = work;
    return sheet;
}

/// The table's lines after a run with those students, without its mark and its last column.
Words afterRun(const std::vector<Sheet>& students) {
    Gradebook("out").enter(students);
    Table table = parseTable(readText("out/grades.csv"));
    REQUIRE(table.columns.back().key == "endings");
    table.columns.pop_back();
    return linesOf(csvOf(table).substr(3));
}

void edit(const fs::path& file, const std::string& part, const std::string& by) {
    REQUIRE(contains(readText(file), part));
    writeText(file, replaced(readText(file), part, by));
}

void editTable(const std::string& part, const std::string& by) {
    edit("out/grades.csv", part, by);
}

} // namespace

TEST_CASE("A teacher's mark stands beside ours, settles a look, and is taken back by emptying it") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", std::nullopt)});
    editTable("ann,7", "ann,9");
    editTable("bo,", "bo,EX");
    const Words settled{header, "valley,ann,9,10,marked,,,,teacher,9",
                        "valley,bo,EX,10,marked,,,,teacher,"};
    CHECK(afterRun({graded("ann", 9)}) == settled);
    CHECK(afterRun({graded("ann", 9), graded("bo", std::nullopt)}) == settled);
    CHECK(afterRun({graded("ann", 2)}).at(1) == "valley,ann,9,10,marked,,,,teacher,2");
    CHECK(Gradebook("out").isSettled(graded("bo", std::nullopt)));
    editTable("bo,EX", "bo,");
    CHECK(afterRun({}).at(2) == "valley,bo,,10,needs a look,,,,,");
}

TEST_CASE("Work that changes under a teacher's mark is flagged until they give another") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", 7)});
    editTable("ann,7", "ann,8");
    CHECK(Gradebook("out").enter({graded("ann", 10, "b"), graded("bo", 10, "b")}) ==
          "ann: the work has changed since you gave it 8. Your mark stands.\n");
    CHECK(afterRun({graded("ann", 10, "b")}) ==
          Words{header, "valley,ann,8,10,marked,,,,teacher (earlier work),10",
                "valley,bo,10,10,marked,,,,grader,10"});
    editTable("ann,8", "ann,9");
    CHECK(afterRun({graded("ann", 10, "b")}).at(1) == "valley,ann,9,10,marked,,,,teacher,10");
}

TEST_CASE("A table comes back sorted, with semicolons, and with the teacher's own cells and rows") {
    const Desk desk;
    afterRun({graded("007", 7.5), graded("bo", 3, "a", "12"), graded("cy", 1)});
    writeText("out/grades.csv", "Note;Student; Points ;id;late;\r\n\r\n"
                                "\"a;\"\"b\"\"\nc\";\"Lee, Bo\";4,50;12;excused;-2\r\n"
                                ";'007;7,5\r\nmean;;6\r\n");
    const std::string added = "assignment,out_of,status,reason,marked_by,grader_points";
    CHECK(afterRun({graded("007", 8), graded("bo", 5, "a", "12"), graded("di", 2)}) ==
          Words{"Note,Student, Points ,id,late,," + added, "\"a;\"\"b\"\"",
                "c\",\"Lee, Bo\",4.5,12,excused,-2,valley,10,marked,,teacher,5",
                ",'007,8,,,,valley,10,marked,,grader,8", "mean,,6,,,,,,,,,",
                ",di,2,,,,valley,10,marked,,grader,2"});
}

TEST_CASE("A table that was open during a run does not make our old marks the teacher's") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", 3)});
    const std::string open = readText("out/grades.csv");
    afterRun({graded("ann", 8), graded("bo", 4)});
    writeText("out/grades.csv", replaced(open, "bo,3", "bo,6"));
    CHECK(afterRun({}) == Words{header, "valley,ann,8,10,marked,,,,grader,8",
                                "valley,bo,6,10,marked,,,,teacher,4"});
}

TEST_CASE("Over any runs and edits, each mark is the teacher's last or else the grader's") {
    const Desk desk;
    std::mt19937 dice(1);
    std::map<std::string, std::string> ours;
    std::map<std::string, std::string> theirs;
    for (int step = 0; step < 150; ++step) {
        const std::string name(1, static_cast<char>('a' + dice() % 12));
        const auto points = static_cast<double>(dice() % 4);
        afterRun({points > 0 ? graded(name, points, figure(points)) : graded(name, std::nullopt)});
        ours[name] = points > 0 ? figure(points) : "";

        Table table = parseTable(readText("out/grades.csv"));
        for (Row& row : table.rows) {
            const std::string& own = theirs[row["student"]];
            REQUIRE(row["points"] == (own.empty() ? ours[row["student"]] : own));
            REQUIRE(row["grader_points"] == ours[row["student"]]);
            REQUIRE(contains(row["marked_by"], "teacher") == !own.empty());
        }
        Row& row = table.rows[dice() % table.rows.size()];
        const std::string typed = Words{"", "", "1", "2", "3"}.at(dice() % 5);
        if (typed != row["points"]) {
            row["points"] = theirs[row["student"]] = typed;
        }
        std::shuffle(table.rows.begin(), table.rows.end(), dice);
        writeText("out/grades.csv", csvOf(table));
    }
}

TEST_CASE("A table that cannot be understood stops the run, with the cause") {
    const std::map<std::string, std::string> causes{
        {"Marks of lab 3\nstudent,points\n", "must name one column student, but it names 0"},
        {"\n", "It is empty"},
        {"student,points,Points\n", "one column points, but it names 2"},
        {"student,points,late\nann,5,5,\n", "Row 2 has more cells"},
        {"student,points\n\"ann,5\n", "Row 2 has a quotation mark"},
        {"student,points\nJos\xE9,5\n", "It is not UTF-8"},
        {"student,points\nann,5\nAnn ,6\n", "two rows for Ann"}};
    for (const auto& [text, cause] : causes) {
        const Desk desk;
        writeText("out/grades.csv", text);
        std::string said;
        try {
            const Gradebook gradebook("out");
        } catch (const std::runtime_error& error) {
            said = error.what();
        }
        INFO(said);
        CHECK((contains(said, cause) && !fs::exists("out/.history")));
    }
}

TEST_CASE("Feedback that a person has changed stays, and ours goes beside it") {
    const Desk desk;
    CHECK(deliver(graded("ann", 7), "ann", "out").empty());
    CHECK(deliver(graded("ann", 8), "ann", "out").empty());
    edit("out/ann/feedback.txt", "Kept", "Well done");
    CHECK(deliver(graded("ann", 9), "ann", "out") ==
          "ann: feedback.txt was changed by hand, and stays. The grader's is in "
          "new-feedback.txt.\n");
    edit("out/ann/new-feedback.txt", "Kept", "Better");
    deliver(graded("ann", 6), "ann", "out");
    CHECK(contains(readText("out/ann/feedback.txt"), "Well done"));
    CHECK(contains(readText("out/ann/new-feedback.txt"), "Better"));
    CHECK(readText("out/ann/new-new-feedback.txt") == feedbackOf(graded("ann", 6)));
}

TEST_CASE("What a person changed in an OUT of release 1.3 is told from the rest") {
    const Desk desk;
    fs::copy(WILDS_OLDER_MARKS, "out", fs::copy_options::recursive);
    editTable("ann,3", "ann,2.5");
    editTable("Check the table of points.", "I will ask her.");
    edit("out/ann/feedback.txt", "These are right:", "See me.\nThese are right:");
    Gradebook gradebook("out");
    for (const std::string name : {"ann", "bo", "cy", "di", "ed"}) {
        CHECK(deliver(graded(name, 9), name, "out").empty() == (name != "ann"));
    }
    // That run was stopped before it wrote the table.
    CHECK(afterRun({graded("ann", 9), graded("cy", 9), graded("di", 9), graded("fay", 9)}) ==
          Words{header, "valley,ann,2.5,10,marked,,,,teacher,9", "valley,bo,2,3,marked,,,,grader,2",
                "valley,cy,9,10,marked,,,,grader,9", "valley,di,9,10,marked,,,,grader,9",
                ",ed,,,nothing handed in,,,There is no file with anything in it.,,",
                "valley,fay,9,10,marked,,,No rule has this name. I will ask her.,grader,9"});
}
