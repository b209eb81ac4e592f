// What is made of the words of compilers, linkers and sanitizers.

#include "grader/memory.hpp"
#include "grading/support.hpp"

using namespace grader;
using namespace grader::test;

namespace {

const Files dogFile{
    {"Dog.cpp", "void Dog::f() {\n    a[9] = 1;\n    a[8] = 1;\n}\nint g() {\n    p->x;\n}\n"}};

std::string toldOf(const std::string& reports) {
    Verdict verdict;
    verdict.reports = reports;
    return memoryErrorsIn({{{verdict}}}, std::nullopt, dogFile);
}

} // namespace

TEST_CASE("The first error is shown with its lines, whichever compiler or linker gives it") {
    CHECK(
        firstErrorIn("submitted/a.cpp: In function 'f':\nsubmitted/a.cpp:3:1: error: expected ';'\n"
                     "    3 | x\n      | ^\n      | ;\nsubmitted/a.cpp:9:1: error: more\n") ==
        "a.cpp:3:1: error: expected ';'\n    3 | x\n      | ^");
    CHECK(firstErrorIn("a.cpp\nsubmitted/a.cpp(3): error C2143: syntax\n") ==
          "a.cpp(3): error C2143: syntax");
    CHECK(firstErrorIn("ld: /tmp/cc1.o: in function `main':\na.cpp:(.text+0x9): undefined "
                       "reference to `f()'\n") == "undefined reference to `f()'");
    CHECK(firstErrorIn("something else") == "something else");
}

TEST_CASE("A zero is given only for an error that is the student's own") {
    const std::map<std::string, Status> logs{
        {"a.cpp:1:1: error: expected ';' before '}'", Status::doesNotCompile},
        {"a.cpp:1:1: error: 'killed' was not declared\n    1 | killed", Status::doesNotCompile},
        {"undefined reference to `f()'", Status::doesNotCompile},
        {"undefined reference to `Player::setKilled()'", Status::doesNotCompile},
        {"supplied-main.cpp:(.text+0x0): multiple definition of `main'", Status::needsLook},
        {"a.cpp:1:5: error: 'y1' redeclared\nIn file included from habits/common.hpp:9:",
         Status::needsLook},
        {"c++: fatal error: Killed signal terminated program cc1plus", Status::needsLook},
        {"a.cpp:1:10: fatal error: conio.h: No such file or directory", Status::needsLook},
        {"a.cpp:1:10: fatal error: 'windows.h' file not found", Status::needsLook},
        {"a.cpp:1:10: fatal error: Dog.hpp: No such file or directory", Status::needsLook},
        {"a.cpp:4:1: error: use of undeclared identifier 'strcpy_s'", Status::needsLook},
        {"a.hpp:4:1: error: extra qualification 'Dog::' on member", Status::needsLook}};
    for (const auto& [log, status] : logs) {
        INFO(log);
        CHECK(haltFor(log, {Assignment::valley}).status == status);
    }
    const auto haltWith = [](const std::string& text) {
        return haltOf([&] { throw haltFor("error: x", {Assignment::valley, {{"a.cpp", text}}}); });
    };
    CHECK(contains(haltWith("// Jos\xE9\n"), "needs a look: a.cpp is neither UTF-8 nor UTF-16"));
    CHECK(contains(haltWith("int\xE3\x80\x80x;"), "needs a look: a.cpp has a stray byte"));
    CHECK(contains(haltWith("int \1x;"), "needs a look: a.cpp has a stray byte"));
    CHECK(contains(haltWith("\tf(\"\xC3\xA9\"); // \xC3\xA9\n"), "does not compile: "));
    Solution withSpare{Assignment::valley};
    withSpare.mayLackUnits = true;
    CHECK(haltFor("undefined reference to `f()'", withSpare).status == Status::needsLook);
}

TEST_CASE("The functions that a linker misses are listed, in GNU's, LLVM's and Apple's words") {
    CHECK(undefinedIn(
              "in function `grading::Dog::reset() const':\nundefined reference to `Dog::reset()'\n"
              "undefined symbol: Dog::Dog()\n  \"Dog::Dog(std::string)\", referenced from\n"
              "undefined reference to `HotDog::eat()' `Dog::count'") ==
          "Dog::reset Dog::Dog() Dog::Dog ");
    CHECK(undefinedIn("::").empty());
}

TEST_CASE("Only warnings in the student's own files have a place") {
    const std::string log = "submitted/Dog.cpp:7:1: warning: no return [-Wreturn-type]\n"
                            "/usr/include/MyDog.cpp:8:1: warning: no return [-Wreturn-type]\n"
                            "submitted/Dog.cpp:1:1: note: 'f' declared here\n"
                            "submitted/Dog.cpp:3:5: warning: 'a' is used uninitialized\n"
                            "submitted/Dog.cpp:2:5: note: 'a' was declared here\n";
    const std::set<Place> returns = missingReturnsIn(log, dogFile);
    CHECK((returns.size() == 1 && returns.count({"Dog.cpp", 7}) == 1));
    const Variables unset = suspectsIn(log, dogFile);
    CHECK((unset.size() == 1 && unset.at({"Dog.cpp", 2}) == "a"));
}

TEST_CASE("A sanitizer's reports are told once for each file, in plain words") {
    CHECK(toldOf(
              "submitted/Dog.cpp:3:5: runtime error: store to address 0x1 with insufficient space\n"
              "submitted/Dog.cpp:2:5: runtime error: index 9 out of bounds for type 'int [8]'\n"
              "==1==ERROR: AddressSanitizer: heap-use-after-free on address\nREAD of size 4\n"
              "    #0 0x1 in memcpy lib.c:3\n    #1 0x2 in g() submitted/Dog.cpp:6\n") ==
          "Dog.cpp, line 2 reads or writes outside an array, whose indexes go from 0 to 7. It used "
          "index 9.\n"
          "  a[9] = 1;\n  Other lines of that file do it too: 3.\n"
          "Dog.cpp, line 6 uses an object after it was deleted.\n  p->x;\n");
    CHECK(toldOf("==1==ERROR: AddressSanitizer: FPE on unknown address\n    #0 0x1 in ?\n\n") ==
          "The program divides by zero.\n");
    CHECK(
        toldOf("==1==ERROR: AddressSanitizer: ABRT\n    #0 0x1 in submitted/Dog.cpp:2\n").empty());
}
