// Who handed in what, by the names of a download.

#include "grader/rows.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

namespace {

/// Such as "ann #12 late: Dog.hpp", or "nobody".
std::string inBrief(const std::optional<Student>& student) {
    if (!student) {
        return "nobody";
    }
    std::string text = student->name + (student->id.empty() ? "" : " #" + student->id) +
                       (student->timing == Timing::late ? " late:" : ":");
    for (const Piece& piece : student->pieces) {
        text += ' ' + piece.name;
    }
    return text;
}

Words rosterWith(const Words& files, const Words& earlierFiles = {}) {
    const Desk desk;
    Keys known;
    for (const std::string& file : earlierFiles) {
        writeText(fs::path("earlier") / file, "text");
    }
    fs::create_directory("earlier");
    for (const Student& student : rosterOf("earlier", "out").students) {
        known[stemOf(student.key)] = student.key;
    }
    for (const std::string& file : files) {
        writeText(fs::path("class") / file, "text");
    }
    const Roster roster = rosterOf("class", "class/marks", known);
    Words lines = linesOf(roster.warnings);
    for (const Student& student : roster.students) {
        lines.push_back(inBrief(student));
    }
    return lines;
}

} // namespace

TEST_CASE("Canvas's names give the student, the id, the lateness and the file's own name") {
    const std::map<std::string, std::string> names{
        {"leeann_12_9001_Dog.hpp", "leeann #12: Dog.hpp"},
        {"leeann_LATE_12_9001_my_dog_2.hpp", "leeann #12 late: my_dog_2.hpp"},
        {"de_la_cruz_late_12_9001_a.cpp", "de_la_cruz #12 late: a.cpp"},
        {"late_12_9001_a.cpp", "late #12: a.cpp"},
        {"leeann_12_text.html", "leeann #12: text.html"},
        {"leeann_12_9001_7_dinos.cpp", "leeann #12: 7_dinos.cpp"},
        {"leeann_104_9001_804123456_dinos.cpp", "leeann #104: 804123456_dinos.cpp"},
        {"team_1_104_9007_Dog.hpp", "team_1 #104: Dog.hpp"},
        {"lab_2_team_12_LATE_104_9007_Dog.hpp", "lab_2_team_12 #104 late: Dog.hpp"},
        {"anon_Xk3f9_9007_my_dog.hpp", "anon_Xk3f9 #Xk3f9: my_dog.hpp"},
        {"LATE_anon_12345_9007_Dog.hpp", "anon_12345 #12345 late: Dog.hpp"},
        {"project_7.cpp", "nobody"},
        {"lab_2_3", "nobody"},
        {"_12_9001_a.cpp", "nobody"},
        {"a_1_99999999999999999999_b.cpp", "nobody"}};
    for (const auto& [name, student] : names) {
        CHECK(inBrief(fromSite(name, false)) == student);
    }
    CHECK(inBrief(fromSite("leeann_12_9001_work", true)) == "nobody");
}

TEST_CASE("Moodle's names give the student and the id, with folders or without") {
    CHECK(inBrief(fromSite("Ann Lee_77_assignsubmission_file_", true)) == "Ann Lee #77: ");
    CHECK(inBrief(fromSite("A_B_77_assignsubmission_file_my_dog.hpp", false)) ==
          "A_B #77: my_dog.hpp");
    CHECK(inBrief(fromSite("Ann\x1B[2J_77_assignsubmission_onlinetext_", true)) == "Ann?[2J #77: ");
    CHECK(inBrief(fromSite("Ann Lee_77", true)) == "nobody");
    CHECK(inBrief(fromSite("Default group_assignsubmission_file_Dog.hpp", false)) ==
          "Default group: Dog.hpp");
    CHECK(inBrief(fromSite("the_best_assignsubmission_file", true)) == "the_best: ");
}

TEST_CASE("The table has no id where the name shows that it is not a student's own") {
    const std::map<std::string, std::string> ids{{"costeamaria_12_9001_a.cpp", "12"},
                                                 {"student7_LATE_12_9001_a.cpp", "12"},
                                                 {"Participant_77_assignsubmission_file_", "77"},
                                                 {"Group A_77_assignsubmission_file_", ""},
                                                 {"The Blue Team_77_assignsubmission_file_", ""},
                                                 {"projectgroup1_12_9001_a.cpp", ""},
                                                 {"team3_12_9001_a.cpp", ""},
                                                 {"lab_3_104_9007_a.cpp", ""},
                                                 {"anon_Xk3f9_9007_a.cpp", ""}};
    for (const auto& [name, id] : ids) {
        CHECK(rowOf({fromSite(name, false).value()}).at("id") == id);
    }
}

TEST_CASE("Blackboard's names give the user, whatever underscores they and the title have") {
    const std::string time = "_attempt_2026-10-01-13-00-00";
    CHECK(rosterWith({"Lab_7_1_2_al" + time + "_my_dog.hpp", "Lab_7_1_2_al" + time + ".txt"}) ==
          Words{"al #al: receipt.txt my_dog.hpp"});
    CHECK(rosterWith({"Lab_7_ann_lee" + time + "_a.cpp", "Lab_7_bo_lee" + time + "_a.cpp"}) ==
          Words{"ann_lee #ann_lee: a.cpp", "bo_lee #bo_lee: a.cpp"});
    CHECK(rosterWith({"Lab_.." + time + "_a.cpp"}) == Words{"_.. #..: a.cpp"});
    CHECK(inBrief(fromSite("my_attempt_2.cpp", false)) == "nobody");
}

TEST_CASE("A student's files from a site come together, and a stray document is no student") {
    CHECK(rosterWith({"ann_1_10_Dog.hpp", "ann_LATE_1_11_Dog.cpp", "index.html", "mailed.cpp"}) ==
          Words{"index.html is no student's, and was left out.", "ann #1 late: Dog.hpp Dog.cpp",
                "mailed: mailed.cpp"});
    CHECK(rosterWith({"essay.pdf", ".DS_Store", "marks/grades.csv", "bo/a.cpp"}) ==
          Words{"bo: ", "essay: essay.pdf"});
    CHECK(rosterWith({"download/ann_1_10_a.cpp", "download/bo_2_11_a.cpp"}) ==
          Words{"ann #1: a.cpp", "bo #2: a.cpp"});
}

TEST_CASE("No two students share a folder, and none takes the table's name") {
    CHECK(rosterWith({"ann_1_10_a.cpp", "Ann_2_11_a.cpp"}) ==
          Words{"Ann_2 #2: a.cpp", "ann_1 #1: a.cpp"});
    CHECK(rosterWith({"bo.cpp", "bo.txt", "grades.csv.cpp"}) ==
          Words{"bo.cpp: bo.cpp", "bo.txt: bo.txt", "grades.csv+: grades.csv.cpp"});
    CHECK(rosterWith({"Ann Lee.cpp", "Ann Lee .cpp"}) ==
          Words{"Ann Lee _: Ann Lee .cpp", "Ann Lee: Ann Lee.cpp"});
}

TEST_CASE("A student of an earlier run keeps their name, and a namesake does not take it") {
    const std::string first = "ann_1_10_a.cpp";
    const std::string second = "ann_2_11_a.cpp";
    CHECK(rosterWith({second}, {first}) == Words{"ann_2 #2: a.cpp"});
    CHECK(rosterWith({first}, {first, second}) == Words{"ann_1 #1: a.cpp"});
    CHECK(rosterWith({first, second}, {first}) == Words{"ann #1: a.cpp", "ann_2 #2: a.cpp"});
    CHECK(rosterWith({"ann.cpp"}, {first}) == Words{"ann: ann.cpp"});
    CHECK(rosterWith({"bo.cpp", "bo.txt"}, {"bo.txt"}) == Words{"bo.cpp: bo.cpp", "bo: bo.txt"});
    CHECK(rosterWith({"bo/a.cpp", "bo.cpp"}, {"bo.cpp"}) == Words{"bo+: ", "bo: bo.cpp"});
}
