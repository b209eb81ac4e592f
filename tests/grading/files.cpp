// Which of a student's files make up the solution.

#include "grader/adapting.hpp"
#include "grader/lexer.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

namespace {

const std::string valleyText =
    "#include <iostream>\nclass Dinosaur {};\nclass Valley { int rows(); };\n"
    "class Game {};\nint Valley::rows() { return 1; }\nint main() { Game g; }\n";

const Files forestFiles{
    {"Dog.hpp", "class Dog { friend class Board; void die(); };\n"},
    {"Board.hpp", "#include \"Dog.hpp\"\nclass Board { bool moveDog(char); };\n"},
    {"Dog.cpp", "#include \"Dog.hpp\"\nvoid Dog::die() {}\n"},
    {"Board.cpp", "#include \"Board.hpp\"\nbool Board::moveDog(char) {}\n"}};

Files with(Files files, const Files& more) {
    for (const auto& [name, text] : more) {
        files[name] = text;
    }
    return files;
}

struct Chosen {
    Solution solution{};
    std::string account; ///< or else why there is no solution
};

Chosen chosenFrom(const Files& files) {
    const Desk desk;
    writeAll("work", files);
    Sheet sheet{{"ann", "", Timing::unknown, {{"work", ""}}}};
    Chosen chosen;
    const std::string halt = haltOf([&] { chosen.solution = solutionFor(sheet); });
    chosen.account = halt.empty() ? sheet.files : halt;
    return chosen;
}

/// As the preprocessor would leave a file with no directive.
Units unitsOf(const std::string& name, const std::string& text) {
    return {{sourceFolder + name, "# 1 \"" + sourceFolder + name + "\"\n" + text}};
}

} // namespace

TEST_CASE("The lexer keeps comments, literals and numbers whole, even in broken code") {
    const std::string text = "a::b/*\"*/1'000 'x'\"s\\\"//\"R\"z()\")z\"//it's\n\"open\nend/*";
    Words pieces;
    for (std::size_t at = 0; at < text.size(); at = lexemeAt(text, at).end) {
        pieces.push_back(text.substr(at, lexemeAt(text, at).end - at));
    }
    CHECK(pieces == Words{"a", "::", "b", "/*\"*/", "1'000", " ", "'x'", "\"s\\\"//\"",
                          "R\"z()\")z\"", "//it's", "\n", "\"open\n", "end", "/*"});
}

TEST_CASE("An outline sees neither comments, nor strings, nor what #if 0 leaves out") {
    const Outline outline(
        "// int main() {}\n#if 0\n#include \"old.h\"\nint main() {}\n#endif\n"
        "#include <vector>\nconst char* f() { return \"main(\"; }\nint g(int);\n");
    CHECK_FALSE(outline.hasMain);
    CHECK(outline.includes == std::map<std::size_t, std::string>{{5, "vector"}});
    CHECK((outline.defined.size() == 1 && outline.promised == std::set<std::string>{"g"}));
    CHECK((startsAsCode("/* Ann */\n# include <x>") && !startsAsCode("My report: #include")));
}

TEST_CASE("Copies, other programs and documents are left out, each with its reason") {
    const Chosen chosen = chosenFrom({{"dinos.cpp", valleyText},
                                      {"dinos - Copy.cpp", valleyText},
                                      {"hello.cpp", "int main() {}\n"},
                                      {"report.txt", "My Valley"},
                                      {".git/x.cpp", valleyText + "int other;"}});
    CHECK(chosen.account == "Built from:\n    dinos.cpp\nLeft out:\n"
                            "    dinos - Copy.cpp (the same as dinos.cpp)\n"
                            "    hello.cpp (another program)\n    report.txt\n");
    CHECK((chosen.solution.assignment == Assignment::valley && chosen.solution.mayLackUnits));
}

TEST_CASE("A forest gets the helpers that it needs, and need not have a main") {
    const Chosen chosen =
        chosenFrom(with(forestFiles, {{"Dog.hpp", "int rank();\n" + forestFiles.at("Dog.hpp")},
                                      {"util/my rank.cpp", "int rank() { return 1; }\n"},
                                      {"spare.cpp", "int f() {}\n"}}));
    CHECK(chosen.solution.units ==
          Words{"submitted/Dog.cpp", "submitted/Board.cpp", "submitted/my_rank.cpp"});
    CHECK(
        (contains(chosen.account, "spare.cpp (nothing needs it)") && !chosen.solution.linksAlone));
}

TEST_CASE("A header is found in any folder and any case, and another compiler's is replaced") {
    const Solution solution =
        chosenFrom(
            with(forestFiles,
                 {{"Dog.cpp", "\xEF\xBB\xBF#include \"pch.h\"\r\n#include \"..\\inc\\DOG.HPP\"\r\n"
                              "void Dog::die() {}\r\n"}}))
            .solution;
    CHECK(solution.files.at("Dog.cpp") ==
          "#include \"habits/library.hpp\"\n#include \"Dog.hpp\"\nvoid Dog::die() {}\n");
}

TEST_CASE("No comment or literal misleads what changes a student's code") {
    for (const char* decoy :
         {"/* void main() {} */", "auto s = \"void main()\";", "#if 0\nvoid main() {}\n#endif"}) {
        CHECK(chosenFrom({{"a.cpp", decoy + ('\n' + valleyText)}}).solution.linksAlone);
    }
    CHECK_FALSE(chosenFrom({{"a.cpp", replaced(valleyText, "int main", "void /**/ main")}})
                    .solution.linksAlone);
    CHECK(chosenFrom({{"a.cpp", "/* #1 */ #include \"pch.h\"\n" + valleyText}})
              .solution.files.at("a.cpp") ==
          "/* #1 */ #include \"habits/library.hpp\"\n" + valleyText);

    Files files{{"a.cpp", "/*\n n; */ int n /* , */;\n/*\n} */ } /* end */\n"}};
    initialize({{{"a.cpp", 2}, "n"}}, files);
    supplyReturns({{"a.cpp", 4}}, files);
    CHECK(files["a.cpp"] == "/*\n n; */ int n /* , */{};\n/*\n} */ return "
                            "GradingMissingReturn(__FILE__, __LINE__);} /* end */\n");
}

TEST_CASE("Of a file that was handed in to Canvas twice, the later is used") {
    const Chosen chosen =
        chosenFrom({{"ann_1_10_dinos.cpp", replaced(valleyText, "return 1", "return 0")},
                    {"ann_1_11_dinos-1.cpp", valleyText}});
    CHECK(chosen.solution.files == Files{{"dinos.cpp", valleyText}});
    CHECK(contains(chosen.account, "dinos.cpp (it was handed in again)"));
}

TEST_CASE("Two solutions of one name may be two people's, unless a site shows that they are not") {
    const auto haltFor = [](const std::string& first, const std::string& second) {
        const Desk desk;
        writeAll("class", {{first, valleyText}, {second, valleyText + "int later;"}});
        Sheet sheet{rosterOf("class", "out").students.at(0)};
        return haltOf([&] { solutionFor(sheet); });
    };
    CHECK(haltFor("project_3_1234_dinos.cpp", "project_3_5678_dinos.cpp")
              .ends_with(":\n    project_3_1234_dinos.cpp\n    project_3_5678_dinos.cpp"));
    CHECK(haltFor("ann_3_1234_dinos.cpp", "ann_3_5678_dinos-1.cpp").empty());
    CHECK(haltFor("Lab_al_attempt_2026-10-01-13-00-00_dinos.cpp",
                  "Lab_al_attempt_2026-10-02-13-00-00_dinos.cpp")
              .empty());
}

TEST_CASE("A header is found under any name that Canvas gives a later copy") {
    for (const std::string added : {"-7", "-0f8fad5b-d9cb-469f-a165-70867728950e"}) {
        CHECK(withoutCanvasSuffix("Dog" + added + ".hpp") == "Dog.hpp");
    }
    CHECK(withoutCanvasSuffix("my-dog.hpp") == "my-dog.hpp");
}

TEST_CASE("What other compilers overlook is taken out of the code, and not out of a literal") {
    const std::string space = "\xC2\xA0";
    const std::string text =
        space + "auto s = \"" + space + "\"; // \x95\\\n" + valleyText + "\x1A";
    CHECK(chosenFrom({{"a.cpp", text}}).solution.files.at("a.cpp") ==
          " auto s = \"" + space + "\"; // \x95?\n" + valleyText);
}

TEST_CASE("One file is one student, and so is a folder with the files of one solution") {
    const Desk desk;
    const auto namesIn = [](const fs::path& submissions) {
        Words names;
        for (const Student& student : rosterOf(submissions, "out").students) {
            names.push_back(student.name + ' ' + std::to_string(student.pieces.size()));
        }
        return names;
    };
    writeAll("class/ann", with(forestFiles, {{"report.txt", "My dog"}}));
    writeAll("class", {{"bo.cpp", valleyText}});
    writeAll("cy", {{"inc/Dog.hpp", "class Dog {};"},
                    {"src/a.cpp", "#include \"Dog.hpp\"\nclass Board { Dog d; };"}});
    CHECK(namesIn("class/bo.cpp") == Words{"bo 1"});
    for (const auto& [part, text] : forestFiles) {
        CHECK(errorOf([&, name = part] {
                  namesIn("class/ann/" + name);
              }).ends_with("Give the whole folder."));
    }
    CHECK(namesIn("class/ann/") == Words{"ann 5"});
    CHECK(namesIn("cy") == Words{"cy 2"});
    CHECK(namesIn("class") == Words{"ann 1", "bo 1"});
}

TEST_CASE("A download whose students are lone parts of solutions is said not to be understood") {
    const Desk desk;
    for (const auto& [name, text] : forestFiles) {
        writeAll("odd", {{"ann--" + name, text}, {"bo--" + name, text}});
        writeAll("plain", {{name + ".cpp", valleyText}});
    }
    CHECK(contains(rosterOf("odd", "out").warnings, "not understood: 8 of its 8"));
    CHECK(rosterOf("plain", "out").warnings.empty());
}

TEST_CASE("Where no solution can be chosen, the teacher is told why") {
    const std::map<std::string, Files> cases{
        {"nothing handed in: There is no file", {{"dinos.cpp", ""}}},
        {"needs a look: It holds no C++", {{"hello.cpp", "int main() {}"}}},
        {"needs a look: It has no .cpp file", {{"Board.hpp", "class Dog {}; class Board {};"}}},
        {"needs a look: These differ, and either could be the solution:\n    a.cpp\n    b.cpp",
         {{"a.cpp", valleyText}, {"b.cpp", replaced(valleyText, "return 1", "return 2")}}}};
    for (const auto& [words, files] : cases) {
        CHECK(chosenFrom(files).account.substr(0, words.size()) == words);
    }
}

TEST_CASE("Reading a valley finds what its assignment forbids, and only notes what is doubtful") {
    const std::string text =
        "class Dinosaur { public: int row(); int age; };\n"
        "class Player { public: void heal(); enum Mood {}; private: int x; };\n"
        "class Valley {};\nclass Game {};\nconst int most = 3;\nint shots;\n";
    const Reading reading =
        readingOf({Assignment::valley, {{"a.cpp", text + "// my friend"}}}, unitsOf("a.cpp", text));
    Words found;
    for (const Verdict& verdict : reading.verdicts) {
        found.push_back(verdict.why.substr(0, verdict.why.find(". ")));
    }
    CHECK(found == Words{"", "a.cpp, line 6: shots is a global variable",
                         "a.cpp, line 1: Dinosaur::age is a public data member",
                         "a.cpp, line 2: Player::heal was added to the public interface"});
    CHECK(reading.notes ==
          std::set<std::string>{"a.cpp has the word friend, though not as code.",
                                "a.cpp, line 2: Player::Mood is public, and was not given."});
}

TEST_CASE("A call is noticed in a function's definition, and a variable is set where it is made") {
    Files files{
        {"a.cpp", "void Dog::won() // }\n{ int na, a[2], b; }\nbool won() { if (won()) {} }\n"}};
    noticeCalls(files);
    initialize({{{"a.cpp", 2}, "a"}}, files);
    CHECK(files["a.cpp"] ==
          "void Dog::won() // }\n{grading::notice(\"won\"); int na, a[2]{}, b; }\n"
          "bool won() { if (won()) {} }\n");
}

TEST_CASE("Padding an array and supplying a return change no line number") {
    const std::string text = "class Board {\n  char board[2][2];\n  int f() {\n  }\n};\n";
    Files files{{"a.cpp", text}};
    padArrays(definitionOf("Board", unitsOf("a.cpp", text)), files);
    supplyReturns({{"a.cpp", 4}, {"a.cpp", 3}}, files);
    const Words lines = linesOf(files["a.cpp"]);
    REQUIRE(lines.size() == 5);
    CHECK(contains(lines[1], "[512]; char board[2][2]; char "));
    CHECK((lines[2] == "  int f() {" && contains(lines[3], "return GradingMissingReturn")));
}
