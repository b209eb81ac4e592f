#include "grader/alone.hpp"

namespace grader {
namespace {

/// Code from before C++17 may clash with that standard's new names, as `byte` does with
/// <windows.h>. The last has the headers that other compilers include unasked.
std::vector<Words> languagesToTry(const Toolchain& toolchain) {
    Words generous = toolchain.standard(17);
    append(generous, toolchain.dialect == Dialect::gnu ? Words{"-include", "habits/common.hpp"}
                                                       : Words{"-FIhabits/common.hpp"});
    return {toolchain.standard(17), toolchain.standard(14), toolchain.standard(20), generous};
}

} // namespace

Habits buildAlone(const Toolchain& toolchain, const Solution& solution) {
    const fs::path folder = "alone";
    writeFiles(solution, folder);
    writeText(folder / "supplied-main.cpp", "#undef main\nint main() {}\n");
    Words arguments = solution.units;
    if (!solution.linksAlone) {
        append(arguments, {"-Dmain=solutionMain", "supplied-main.cpp"}); // so it may be void
    }
    append(arguments, toolchain.linking("alone.exe"));
    if (toolchain.dialect == Dialect::gnu) {
        arguments.emplace_back("-Wreturn-type");
    }
    std::vector<std::string> logs;
    for (const Words& language : languagesToTry(toolchain)) {
        const Ending ending = toolchain.compile(language, arguments, folder);
        if (!ending.exited()) {
            throw NeedsLook("The compiler did not finish: " + ending.how);
        }
        if (ending.succeeded()) {
            return {language, missingReturnsIn(ending.said, solution.files)};
        }
        logs.push_back(ending.said);
    }
    // A name that a header would have declared is not the error to tell the student of.
    throw haltFor(lacksDeclaration(logs.front()) ? logs.back() : logs.front(), solution);
}

void writeFiles(const Solution& solution, const fs::path& folder) {
    for (const auto& [name, text] : solution.files) {
        writeText(folder / (sourceFolder + name), text);
    }
}

} // namespace grader
