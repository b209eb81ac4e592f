// From verdicts to marks, feedback and the class's table.

#include "grader/Gradebook.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

namespace {

const std::string memoryName = "Memory is used soundly, and nothing is undefined";
const Points smallTable =
    parsePoints("[valley]\n1 First\n2.5 Second\n2 " + memoryName + "\n[forest]\n");

Verdict verdictOf(const std::string& rule, Verdict::State state, const std::string& why = "") {
    return {Verdict::Kind::judged, rule, state, why};
}

const Verdict firstPasses{Verdict::Kind::given, "First", Verdict::State::passed};
const Verdict secondPasses = verdictOf("Second", Verdict::State::passed);
const Verdict secondFails = verdictOf("Second", Verdict::State::failed, "It is wrong.");

Sheet sheetWith(const std::vector<Trial>& trials, const Points& points = smallTable) {
    Sheet sheet{graded("ann", 0).student, Assignment::valley};
    mark(sheet, Evidence{{}, {}, {trials}, ""}, points);
    return sheet;
}

/// As grades.csv has it, as far as the reason.
std::string lineOf(const Sheet& sheet) {
    Table table{{}, {{{"student", asCell(sheet.student.name)}}}};
    update(table.rows[0], rowOf(sheet));
    table.addColumns(
        {"assignment", "student", "points", "out_of", "status", "id", "late", "reason"});
    return linesOf(csvOf(table)).at(1);
}

} // namespace

TEST_CASE("The table of points takes comments and any spacing, and names a line that is wrong") {
    const Points points = parsePoints("# ours\n [Forest] \n\n\t0.5\tA rule, with  spaces \n");
    REQUIRE(points.at(Assignment::forest).size() == 1);
    CHECK(points.at(Assignment::forest)[0].rule == "A rule, with  spaces");
    CHECK(points.at(Assignment::valley).empty());
    for (const char* line : {"one rule", "-1 rule", "1rule", "[meadow]"}) {
        CHECK_THROWS_WITH(parsePoints(std::string("[valley]\n") + line),
                          "The table of points, line 2: expected [valley], [forest], or a number "
                          "of points and a rule");
    }
    CHECK_THROWS(parsePoints(""));
}

TEST_CASE("A rule that is tried in several cases fails if any does") {
    const Sheet sheet = sheetWith({{firstPasses}, {secondPasses}, {secondFails}, {secondPasses}});
    CHECK(sheet.inBrief() == "3 of 5.5");
    CHECK(contains(
        feedbackOf(sheet),
        "Second (2.5 points)\n    It is wrong.\n\nNo fault was found in 2 of the 3 rules.\n"));
    CHECK(contains(resultsOf(sheet),
                   R"({"name": "Second", "score": 0, "max_score": 2.5, "status": "failed")"));
}

TEST_CASE("A failure that goes away with zeros costs only the rule about memory") {
    const std::vector<Trial> trials{{firstPasses}, {secondFails, secondPasses}};
    const Sheet sheet = sheetWith(trials);
    CHECK(sheet.inBrief() == "3.5 of 5.5");
    CHECK(contains(feedbackOf(sheet), "because of another fault:\n\nSecond (2.5 points)\n"));
    CHECK(contains(sheet.results.back().verdict.why, "this went wrong:\nIt is wrong."));

    const Sheet lenient = sheetWith(trials, parsePoints("[valley]\n1 Second"));
    CHECK((lenient.inBrief() == "1 of 1" && contains(lenient.notes.at(0), "never given a value")));

    const Verdict doubtful = verdictOf("Second", Verdict::State::needsLook);
    CHECK(sheetWith({{firstPasses}, {secondFails, doubtful}}).inBrief() == "3 of 5.5");
}

TEST_CASE("Points that are kept unseen are counted, and need a look if no fault explains them") {
    const Verdict hidden = verdictOf("Second", Verdict::State::excused, "It is hidden.");
    const Sheet sheet = sheetWith({{verdictOf("First", Verdict::State::failed)}, {hidden}});
    CHECK((sheet.inBrief() == "4.5 of 5.5" && rowOf(sheet).at("unjudged") == "2.5"));
    CHECK(rowOf(sheetWith({{firstPasses}, {secondPasses}})).at("unjudged") == "0");
    CHECK(lineOf(sheetWith({{firstPasses}, {hidden}})).ends_with("needs a look,,,It is hidden."));
}

TEST_CASE("A long reason is cut between two lines") {
    std::string rows;
    for (int row = 0; row < 999; ++row) {
        rows += "| a row of the board |\n";
    }
    const Sheet sheet = sheetWith({{verdictOf("First", Verdict::State::failed, rows)}});
    CHECK(sheet.results[0].verdict.why.ends_with("board |\n..."));
}

TEST_CASE("The first lines and the table say how the game can end, as far as that is known") {
    const auto ending = [](const std::string& how, Verdict::State state) {
        return Trial{{Verdict::Kind::ending, how, state}};
    };
    const Trial won = ending("won", Verdict::State::passed);
    const Sheet sheet =
        sheetWith({{firstPasses}, {secondPasses}, won, ending("lost", Verdict::State::never)});
    CHECK(linesOf(feedbackOf(sheet)).at(1) == "The game can be won and cannot be lost.");
    CHECK(sheet.inBrief() == "5.5 of 5.5");
    CHECK(rowOf(sheetWith({won, ending("lost", Verdict::State::failed)})).at("endings") ==
          "can be won");
    CHECK(sheetWith({ending("won", Verdict::State::excused)}).endings.empty());
}

TEST_CASE("A compiler that cannot fill a variable leaves failures open, if it suspects one") {
    Sheet sheet{{"ann"}, Assignment::valley};
    const Trials trials{{{firstPasses}, {secondFails, secondFails}}, {{{"a.cpp", 7}, "n"}}, true};
    mark(sheet, Evidence{{}, {}, trials, ""}, smallTable);
    CHECK(contains(lineOf(sheet), "needs a look,,,\"a.cpp, line 7 makes n, which may be used"));
}

TEST_CASE("A rule that cannot be judged leaves no mark, and its doubt is the row's reason") {
    const Verdict doubtful{Verdict::Kind::judged, "Second", Verdict::State::needsLook,
                           "It fell.\nWe helped, a little.", "We helped, a little."};
    CHECK(lineOf(sheetWith({{firstPasses}, {doubtful}})) ==
          "valley,ann,,5.5,needs a look,,,\"We helped, a little.\"");
    CHECK(contains(lineOf(sheetWith({{firstPasses}})), "No rule has this name"));
}

TEST_CASE("No name in the table can run as a formula or change as a number") {
    const std::map<std::string, std::string> cells{{"=1+1", "'=1+1"},
                                                   {" @x", "' @x"},
                                                   {"007", "'007"},
                                                   {"1-2", "'1-2"},
                                                   {"1234", "1234"},
                                                   {"123456789012", "'123456789012"},
                                                   {"Lee; \"A\"", "\"Lee; \"\"A\"\"\""},
                                                   {"e", "e"}};
    for (const auto& [name, cell] : cells) {
        Sheet sheet{{name, "7", Timing::late}};
        mark(sheet, Halt(Status::nothingHandedIn, "No\x1B\nfile."), smallTable);
        CHECK(lineOf(sheet) == ',' + cell + ",,,nothing handed in,7,yes,No? file.");
    }
}

TEST_CASE("The overview counts the failures of those who were tried, and adds up the skeleton") {
    const Desk desk;
    Sheet broken{graded("bo", 0).student, Assignment::valley};
    mark(broken, Halt(Status::doesNotCompile, "It does not."), smallTable);
    const std::vector<Sheet> students{sheetWith({{firstPasses}, {secondFails}}), broken};
    CHECK(lineOf(broken) == "valley,bo,0,5.5,does not compile,,,It does not.");
    Gradebook gradebook("out");
    gradebook.enter(students);
    CHECK(overviewOf(students, smallTable, gradebook) ==
          "\nIn the valley, this many students failed each rule:\n    1  Second\n"
          "The untouched skeleton would earn 3 of 5.5.\n"
          "\nOf 2 students:\n    1  does not compile\n    1  marked\n");
}
