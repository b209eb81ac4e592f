// Builds a sample once, and grades it with each line of its input as the value of FAULT. Each
// line's results go to a folder of that name, in this one. Usage: wilds-faults GRADER SAMPLE

#include "grader/student.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace grader;
    const Words arguments(argv, argv + argc);
    const fs::path sources = arguments.at(1);
    const fs::path sample = arguments.at(2);
    const Points points = parsePoints(readText(sources / "points.txt"));
    for (const std::string tool : {"trial", "valley", "forest"}) {
        run({{"c++", "-I" + textOf(sources), "-c", textOf(sources / tool / "all.cpp"), "-o",
              tool + ".o"},
             std::chrono::hours(1)});
    }
    const Toolchain toolchain =
        prepare({"c++", Dialect::gnu, sources, fs::current_path()}, {"address", "undefined"});

    fs::create_directory("desk");
    fs::current_path("desk");
    Sheet blank{{}};
    blank.student.pieces = {{sample, fs::is_directory(sample) ? "" : textOf(sample.filename())}};
    const Build build = Build::of(toolchain, solutionFor(blank));
    for (std::string faults; std::getline(std::cin, faults);) {
        Sheet sheet = blank;
        sheet.student.name = faults;
        mark(sheet, evidenceOf(build, {{"FAULT", faults}}), points);
        writeText(".." / pathOf(faults) / "results.json", resultsOf(sheet));
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
