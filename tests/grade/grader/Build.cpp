#include "grader/Build.hpp"

#include "grader/adapting.hpp"

#include <algorithm>

namespace grader {
namespace {

std::string nameOf(Fill fill) {
    return fill == Fill::pattern ? "pattern" : "zero";
}

std::string adapterFile(std::size_t unit) {
    return "joined" + std::to_string(unit) + ".cpp";
}

/// Code from before C++17 may clash with that standard's new names, as `byte` does with
/// <windows.h>. The last has the headers that other compilers include unasked.
std::vector<Words> languagesToTry(const Toolchain& toolchain) {
    Words generous = toolchain.standard(17);
    append(generous, toolchain.dialect == Dialect::gnu ? Words{"-include", "habits/common.hpp"}
                                                       : Words{"-FIhabits/common.hpp"});
    return {toolchain.standard(17), toolchain.standard(14), toolchain.standard(20), generous};
}

} // namespace

Build::Build(Toolchain toolchain, Solution solution)
    : m_toolchain(std::move(toolchain)), m_solution(std::move(solution)) {
    writeFiles();
    m_missingReturns = missingReturnsIn(buildAlone(), m_solution.files);
    preprocess();
    // The forest's main was given to the students, so they need not hand it in.
    if (m_solution.assignment == Assignment::valley &&
        std::none_of(m_units.begin(), m_units.end(),
                     [](const Unit& unit) { return unit.hasMain(); })) {
        throw m_solution.mayLackUnits
            ? NeedsLook("It has no main function, which may be in a file that was not handed in.")
            : Halt(Status::doesNotCompile, "It has no main function, so it does not build.");
    }
    for (const auto& [name, given] : classesOf(m_solution.assignment)) {
        padArrays(definitionOf(name, m_units), m_solution.files);
    }
    supplyReturns(m_missingReturns, m_solution.files);
    writeFiles();
    buildWithTrials();
}

void Build::writeFiles() const {
    for (const auto& [name, text] : m_solution.files) {
        writeText(sourceFolder + name, text);
    }
}

/// Finds the language that it is in, and returns the compiler's warnings.
std::string Build::buildAlone() {
    writeText("supplied-main.cpp", m_solution.linksAlone ? "" : "int main() {}\n");
    Words arguments = m_solution.units;
    arguments.emplace_back("supplied-main.cpp");
    append(arguments, m_toolchain.linking("alone.exe"));
    if (m_toolchain.dialect == Dialect::gnu) {
        arguments.emplace_back("-Wreturn-type");
    }
    std::vector<std::string> logs;
    for (const Words& language : languagesToTry(m_toolchain)) {
        const Ending ending = m_toolchain.compile(language, arguments);
        if (!ending.exited()) {
            throw Mishap("The compiler did not finish: " + ending.how);
        }
        if (ending.succeeded()) {
            m_language = language;
            return ending.said;
        }
        logs.push_back(ending.said);
    }
    // A name that a header would have declared is not the error to tell the student of.
    throw haltFor(lacksDeclaration(logs.front()) ? logs.back() : logs.front(), m_solution);
}

void Build::preprocess() {
    for (const std::string& unit : m_solution.units) {
        Command command = m_toolchain.command(m_language, {"-E", unit});
        command.outputFile = "preprocessed.ii";
        run(command);
        m_units.emplace_back(unit, readText(command.outputFile));
    }
}

void Build::buildWithTrials() {
    const auto linkWithout = [&](const std::string& undefined) {
        for (std::size_t unit = 0; unit < m_units.size(); ++unit) {
            writeText(adapterFile(unit),
                      adapterFor(m_units[unit], m_units, m_solution.assignment, undefined));
        }
        return link(Fill::pattern);
    };
    Ending ending = linkWithout("");
    // A function that is declared, and is neither defined nor used, costs only its own points.
    if (const std::string undefined = undefinedIn(ending.said);
        !ending.succeeded() && !undefined.empty()) {
        ending = linkWithout(undefined);
    }
    if (!ending.succeeded()) {
        throw NeedsLook("It compiles by itself, but not with the grader's tests:\n" +
                        firstErrorIn(ending.said));
    }
}

Ending Build::link(Fill fill) const {
    Words arguments{"-w"};
    if (fill == Fill::pattern) { // after that the sanitizers have had their say, and they are slow
        append(arguments, m_toolchain.sanitizing);
    }
    append(arguments, m_toolchain.checking);
    for (std::size_t unit = 0; unit < m_units.size(); ++unit) {
        arguments.push_back(adapterFile(unit));
    }
    if (m_solution.assignment == Assignment::forest && m_toolchain.dialect == Dialect::gnu) {
        arguments.emplace_back("-fno-access-control"); // there is no other way to its fields
    }
    if (m_toolchain.canFill) {
        arguments.push_back("-ftrivial-auto-var-init=" + nameOf(fill));
    }
    append(arguments, {textOf(m_toolchain.built / "trial.o"),
                       textOf(m_toolchain.built / (nameOf(m_solution.assignment) + ".o"))});
    append(arguments, m_toolchain.linking(nameOf(fill) + ".exe"));
    return m_toolchain.compile(m_language, arguments);
}

fs::path Build::program(Fill fill) const {
    fs::path file = fs::absolute(nameOf(fill) + ".exe");
    if (!fs::exists(file)) {
        link(fill);
    }
    return file;
}

Environment Build::environment(Fill fill) const {
    Environment variables = addedMethodsIn(m_units, m_solution.assignment);
    const Words& flags = m_toolchain.sanitizing;
    if (fill == Fill::zero) {
        variables["GRADING_ZEROS"] = "1";
    } else if (std::count(flags.begin(), flags.end(), "-fsanitize=address") > 0) {
        variables["GRADING_SANITIZED"] = "1";
    }
    return variables;
}

std::set<Place> Build::unsetUses() const {
    Words arguments{"-O1", "-Wall", "-c"};
    append(arguments, m_solution.units);
    return unsetUsesIn(m_toolchain.compile(m_language, arguments).said, m_solution.files);
}

} // namespace grader
