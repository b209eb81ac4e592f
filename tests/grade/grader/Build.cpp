#include "grader/Build.hpp"

#include "grader/adapting.hpp"

#include <algorithm>
#include <future>

namespace grader {
namespace {

std::string programOf(Fill fill) {
    return nameOf(fill) + ".exe";
}

std::string adapterFile(std::size_t unit) {
    return "joined" + std::to_string(unit) + ".cpp";
}

/// Work that may not be needed starts at once only if there is a core for it.
std::launch policyOf(const Toolchain& toolchain) {
    return toolchain.lanes > 1 ? std::launch::async : std::launch::deferred;
}

} // namespace

Build Build::of(const Toolchain& toolchain, const Solution& solution) {
    const Habits usual{toolchain.standard(17)};
    std::future<Build> guess =
        std::async(policyOf(toolchain), [&] { return Build(toolchain, solution, usual); });
    const Habits habits = buildAlone(toolchain, solution);
    if (habits.language == usual.language && habits.missingReturns.empty()) {
        return guess.get();
    }
    guess = {}; // this waits for it, if it has begun
    return {toolchain, solution, habits};
}

Build::Build(Toolchain toolchain, Solution solution, Habits habits)
    : m_toolchain(std::move(toolchain)), m_solution(std::move(solution)),
      m_habits(std::move(habits)) {
    fs::remove(programOf(Fill::zero));
    writeFiles(m_solution, ".");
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
    if (m_solution.assignment == Assignment::forest) {
        noticeCalls(m_solution.files);
    }
    supplyReturns(m_habits.missingReturns, m_solution.files);
    writeFiles(m_solution, ".");
    buildWithTrials();
}

void Build::preprocess() {
    for (const std::string& unit : m_solution.units) {
        Command command = m_toolchain.command(m_habits.language, {"-E", unit});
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
        const std::future<Ending> zeros = std::async(policyOf(m_toolchain), &Build::link, this,
                                                     Fill::zero, programOf(Fill::zero));
        return link(Fill::pattern, programOf(Fill::pattern));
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

Ending Build::link(Fill fill, const std::string& program) const {
    Words arguments = m_toolchain.flagsFor(fill);
    arguments.emplace_back("-w");
    for (std::size_t unit = 0; unit < m_units.size(); ++unit) {
        arguments.push_back(adapterFile(unit));
    }
    if (m_solution.assignment == Assignment::forest && m_toolchain.dialect == Dialect::gnu) {
        arguments.emplace_back("-fno-access-control"); // there is no other way to its fields
    }
    append(arguments, {textOf(m_toolchain.built / "trial.o"),
                       textOf(m_toolchain.built / (nameOf(m_solution.assignment) + ".o"))});
    append(arguments, m_toolchain.linking(program));
    return m_toolchain.compile(m_habits.language, arguments);
}

fs::path Build::program(Fill fill) const {
    fs::path file = fs::absolute(programOf(fill));
    if (!fs::exists(file)) {
        link(fill, programOf(fill));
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

Variables Build::suspects() const {
    Words arguments{"-O1", "-Wall", "-c"};
    append(arguments, m_solution.units);
    return suspectsIn(m_toolchain.compile(m_habits.language, arguments).said, m_solution.files);
}

std::optional<fs::path> Build::programWith(const Variables& variables) const {
    Solution mended = m_solution;
    initialize(variables, mended.files);
    writeFiles(mended, ".");
    const bool isBuilt = link(Fill::pattern, "mended.exe").succeeded();
    writeFiles(m_solution, ".");
    return isBuilt ? std::optional(fs::absolute("mended.exe")) : std::nullopt;
}

} // namespace grader
