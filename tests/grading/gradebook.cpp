// What a second run keeps of the table.

#include "grader/Gradebook.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

namespace {

const Words markColumns{"student", "points", "status", "marked_by", "grader_points"};

/// Those cells of each row.
Words cellsInTable(const Words& columns = markColumns) {
    Words lines;
    for (const Row& row : parseTable(readText("out/grades.csv")).rows) {
        std::string line;
        for (const std::string& column : columns) {
            line += cellOf(row, column) + '|';
        }
        lines.push_back(line.substr(0, line.size() - 1));
    }
    return lines;
}

Words afterRun(const std::vector<Sheet>& sheets, const Words& columns = markColumns) {
    Gradebook("out").enter(sheets);
    return cellsInTable(columns);
}

void copyFixture(const std::string& name) {
    fs::copy(fs::path(WILDS_FIXTURES) / name, "out", fs::copy_options::recursive);
}

} // namespace

TEST_CASE("A teacher's mark stands beside ours, settles a look, and is taken back by emptying it") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", std::nullopt)});
    editTable("ann,7", "ann,9");
    editTable("bo,", "bo,EX");
    const Words settled{"ann|9|marked|teacher|9", "bo|EX|marked|teacher|"};
    CHECK(contains(Gradebook("out").enter({graded("ann", 9)}), "bo: EX is not a number"));
    CHECK(cellsInTable() == settled);
    CHECK(afterRun({graded("ann", 9), graded("bo", std::nullopt)}) == settled);
    CHECK(afterRun({graded("ann", 2)}).at(0) == "ann|9|marked|teacher|2");
    editTable("ann,9", "ann,");
    editTable("bo,EX", "bo,");
    CHECK(afterRun({}) == Words{"ann|2|marked|grader|2", "bo||needs a look||"});
    editTable(",grader,", ", Teacher,");
    CHECK(afterRun({graded("ann", 5)}).at(0) == "ann|2|marked|teacher|5");
}

TEST_CASE("Work that changes under a teacher's mark is flagged until they give another") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", 7)});
    editTable("ann,7", "ann,8");
    CHECK(contains(Gradebook("out").enter({graded("ann", 10, "b"), graded("bo", 10, "b")}),
                   "ann: the work has changed since you gave it 8. Your mark stands.\n"));
    CHECK(afterRun({graded("ann", 10, "b")}) ==
          Words{"ann|8|marked|teacher (earlier work)|10", "bo|10|marked|grader|10"});
    editTable("ann,8", "ann,9");
    CHECK(afterRun({graded("ann", 10, "b")}).at(0) == "ann|9|marked|teacher|10");
}

TEST_CASE("The teacher owns the names and their own rows and columns, and the grader the rest") {
    const Desk desk;
    const Sheet bo = graded("bo", 5, "a", "12");
    const Sheet bond = graded("007", 8);
    writeText("out/grades.csv", "Note;Student; Points ;id;late;Grader Points;grader_key;\r\n\r\n"
                                "\"a;\"\"b\"\"\nc\";\"Lee, Bo\";4,5;13;excused;3;" +
                                    bo.student.key +
                                    ";-2\r\n"
                                    ";7;7,50;;;7,5; " +
                                    bond.student.key + "\r\nmean;;6,0\r\non paper;Cy;1\r\n");
    CHECK(afterRun({bond, bo, graded("cy", 3), graded("di", 2)},
                   {"note", "student", "points", "id", "late", "", "marked_by"}) ==
          Words{"a;\"b\"\nc|Lee, Bo|4.5|12||-2|teacher", "|7|8||||grader", "mean||6,0||||",
                "on paper|Cy|1||||teacher", "|di|2||||grader"});
    CHECK(readText("out/grades.csv").starts_with("Note,Student, Points ,id,late,Grader Points,"));
}

TEST_CASE("Names that a spreadsheet would take for one number have a row each") {
    const Desk desk;
    CHECK(afterRun({graded("2024.001", 7), graded("2024.002", 3)}, {"student", "points"}) ==
          Words{"'2024.001|7", "'2024.002|3"});
}

TEST_CASE("A table that is saved during a run is read again, and each earlier table is kept") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", 3)});
    afterRun({graded("ann", 7), graded("bo", 3)});
    CHECK_FALSE(fs::exists("out/grades-1.csv"));

    Gradebook gradebook("out");
    editTable("bo,3", "bo,6");
    const std::string saved = readBytes("out/grades.csv");
    CHECK(gradebook.enter({graded("ann", 8), graded("bo", 4)}) ==
          "The table as it was before this run is in grades-2.csv.\n");
    CHECK(cellsInTable() == Words{"ann|8|marked|grader|8", "bo|6|marked|teacher|4"});
    CHECK(readBytes("out/grades-2.csv") == saved);
}

TEST_CASE("Work of the other assignment changes no row, even after work that is neither") {
    const Desk desk;
    afterRun({graded("ann", 7), graded("bo", 3)});
    afterRun({Sheet{graded("bo", 0).student, std::nullopt, Status::nothingHandedIn}});
    const std::string before = readBytes("out/grades.csv");
    Sheet forest = graded("bo", 10);
    forest.assignment = Assignment::forest;
    CHECK(contains(errorOf([&] { afterRun({graded("ann", 1), forest}); }), "Use another OUT"));
    CHECK(readBytes("out/grades.csv") == before);
}

TEST_CASE("A table that cannot be understood stops the run, with the cause") {
    const std::map<std::string, std::string> causes{
        {"Marks of lab 3\nstudent,points\n", "must name one column student, but it names 0"},
        {"\n", "It is empty"},
        {"student,points,Points\n", "one column points, but it names 2"},
        {"student,points,late\nann,5,5,\n", "Row 2 has more cells"},
        {"student,points\n\"ann,5\n", "Row 2 has a quotation mark"},
        {"student,points\nJos\xE9,5\n", "It is not UTF-8"},
        {"student,points,grader_key\nann,5,#1\nAnn Lee,6,#1\n", "two rows for Ann Lee"}};
    for (const auto& [text, cause] : causes) {
        const Desk desk;
        writeText("out/grades.csv", text);
        CHECK(contains(errorOf([] { afterRun({}); }), cause));
        CHECK(readBytes("out/grades.csv") == text);
    }
}

TEST_CASE("Every mark in a table of release 1.3 is the teacher's, and the run says so") {
    const Desk desk;
    copyFixture("v1-marks");
    const std::string before = readBytes("out/grades.csv");
    CHECK(contains(Gradebook("out").enter({graded("ann", 9), graded("cy", 9)}),
                   "every mark in it counts as yours"));
    CHECK(readBytes("out/grades-1.csv") == before);
    editTable("bo,2", "Bo Lee,");
    CHECK(afterRun({graded("bo", 8)}) == Words{"ann|3|marked|teacher|9", "Bo Lee|8|marked|grader|8",
                                               "cy|9|marked|grader|9", "di|0|marked|teacher|",
                                               "ed||nothing handed in||", "fay||needs a look||"});
}

TEST_CASE("A table of release 1.4 keeps its marks, its better names and its flags") {
    const Desk desk;
    copyFixture("v2-marks");
    writeText("out/grades.csv", readText("out/grades.csv") + ",Ann's partner,3,,,101\n");
    editTable("ann,3", "ann,1.5");
    const std::vector<Sheet> sheets{graded("ann", 9, "#15615869652453286997", "101"),
                                    graded("bo", 9, "b", "102"), graded("cy", 9, "b", "103")};
    CHECK(afterRun(sheets) == Words{"ann|1.5|marked|teacher|9", "Bo Lee|9|marked|grader|9",
                                    "cy|2.5|marked|teacher (earlier work)|9",
                                    "di|1|marked|teacher (earlier work)|3", "Ann's partner|3|||"});

    // The table is all that was copied.
    fs::remove_all("out");
    writeText("out/grades.csv", readText(fs::path(WILDS_FIXTURES) / "v2-marks/grades.csv"));
    CHECK(afterRun({sheets[0], sheets[2], graded("di", 9)}, {"student", "points"}) ==
          Words{"ann|9", "Bo Lee|2", "cy|2.5", "di|1"});
}
