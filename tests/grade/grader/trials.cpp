#include "grader/trials.hpp"

#include <algorithm>
#include <functional>
#include <future>
#include <numeric>
#include <sstream>

namespace grader {
namespace {

using Numbers = std::vector<std::size_t>;

/// The trials of a lane share its two files of output, so that those cannot pile up.
Command commandFor(std::size_t number, std::size_t lane, const TrialProgram& program) {
    const std::string output = "trials/" + std::to_string(lane) + ".screen";
    Command command{{textOf(program.file)}, std::chrono::seconds(20), output, program.environment};
    command.mayFail = true;
    command.environment.insert({{"GRADING_TRIAL", std::to_string(number)},
                                {"GRADING_OUTPUT", output},
                                {"TERM", "dumb"},
                                {"UBSAN_OPTIONS", "exitcode=2"}});
    command.environment["ASAN_OPTIONS"] =
        "detect_leaks=0:halt_on_error=0:detect_container_overflow=0:"
        "exitcode=2:handle_abort=1:handle_sigill=1:allow_addr2line=1:"
        "malloc_context_size=0:quarantine_size_mb=4:hard_rss_limit_mb=500";
    return command;
}

/// trial/trial.cpp writes the file.
Verdict verdictOf(std::size_t number, const Ending& ending) {
    using Kind = Verdict::Kind;
    if (ending.timedOut()) {
        throw NeedsLook("It is too slow to try, or it waits for something other than cin.");
    }
    if (contains(ending.said, "hard rss limit exhausted")) {
        throw NeedsLook("It was stopped, since it took more than 500 MB of memory.");
    }
    const std::string written = readText("trials/" + std::to_string(number) + ".verdict");
    if (written.empty() || contains(ending.how, "killed")) {
        throw NeedsLook("The grader could not run its tests on this machine: " + ending.how);
    }
    std::istringstream text(written.substr(written.rfind('\0') + 1));
    std::string kind;
    std::string state;
    Verdict verdict;
    std::getline(std::getline(std::getline(text, kind), verdict.rule), state);
    if (state == "look") {
        std::getline(text, verdict.doubt);
    }
    std::getline(text, verdict.why, '\0');
    const std::map<std::string, Kind> kinds{
        {"survey", Kind::survey}, {"ending", Kind::ending}, {"given", Kind::given}};
    verdict.kind = kinds.count(kind) > 0 ? kinds.at(kind) : Kind::judged;
    verdict.reports = ending.said;

    if (state == "stopped" || (number == 0 && state != "count")) {
        throw NeedsLook(verdict.why);
    }
    // Only from out here can the status of exit be seen.
    if (state == "pass" || (state == "exited" && ending.exitedWith(1))) {
        verdict.state = Verdict::State::passed;
        verdict.why.clear();
    } else if (state == "exited") {
        verdict.why += " ended the program with status " + ending.how + ". It must call exit(1).";
    } else if (state == "look") {
        verdict.state = Verdict::State::needsLook;
        verdict.why += (verdict.why.empty() ? "" : "\n") + verdict.doubt;
    } else if (state == "note") {
        verdict.state = Verdict::State::note;
    } else if (state == "excused") {
        verdict.state = Verdict::State::excused;
    } else if (state == "never") {
        verdict.state = Verdict::State::never;
    }
    return verdict;
}

/// The verdicts of those trials, one after another.
std::map<std::size_t, Verdict> runLane(const Numbers& numbers, const TrialProgram& program) {
    std::vector<Command> commands;
    for (const std::size_t number : numbers) {
        commands.push_back(commandFor(number, numbers[0], program));
    }
    std::map<std::size_t, Verdict> verdicts;
    for (const Ending& ending : runInTurn(commands)) {
        const std::size_t number = numbers[verdicts.size()];
        verdicts.emplace(number, verdictOf(number, ending));
    }
    return verdicts;
}

/// Trial 0 counts the surveys and the rules. The surveys run in turn, and then the rules that are
/// wanted share the lanes.
std::map<std::size_t, Verdict> runAll(const TrialProgram& program,
                                      const std::function<bool(std::size_t)>& isWanted) {
    fs::remove_all("trials"); // with the facts that the surveys learned
    fs::create_directory("trials");
    std::size_t surveys = 0;
    std::size_t rules = 0;
    std::istringstream(runLane({0}, program).at(0).why) >> surveys >> rules;

    Numbers first(surveys);
    std::iota(first.begin(), first.end(), 1);
    std::map<std::size_t, Verdict> verdicts = runLane(first, program);
    std::vector<Numbers> lanes(program.lanes);
    for (std::size_t number = surveys + 1; number <= surveys + rules; ++number) {
        if (isWanted(number)) {
            lanes[number % lanes.size()].push_back(number);
        }
    }
    std::vector<std::future<std::map<std::size_t, Verdict>>> running;
    running.reserve(lanes.size());
    for (const Numbers& lane : lanes) {
        running.push_back(std::async(std::launch::async, runLane, lane, program));
    }
    for (auto& lane : running) {
        verdicts.merge(lane.get());
    }
    return verdicts;
}

bool isUnkept(const Verdict& verdict) {
    return verdict.isRule() && !verdict.keepsPoints();
}

/// A suspect is at fault if more of the mended trials fail without a value for it than with one.
Variables culpritsIn(const Trials& trials, const Build& build, TrialProgram program) {
    const auto isMended = [&](std::size_t number) { return trials.all[number - 1].isMended(); };
    const auto failuresWith = [&](const Variables& variables) {
        program.file = build.programWith(variables).value_or(build.program(Fill::pattern));
        const std::map<std::size_t, Verdict> verdicts = runAll(program, isMended);
        return std::count_if(verdicts.begin(), verdicts.end(),
                             [](const auto& entry) { return isUnkept(entry.second); });
    };
    constexpr std::size_t mostSuspects = 8; // each takes a build
    Variables culprits;
    if (!trials.suspects.empty() && trials.suspects.size() <= mostSuspects) {
        const auto fewest = failuresWith(trials.suspects);
        for (const auto& suspect : trials.suspects) {
            Variables others = trials.suspects;
            others.erase(suspect.first);
            if (failuresWith(others) > fewest) {
                culprits.insert(suspect);
            }
        }
    }
    return culprits;
}

} // namespace

Verdict Trial::verdict() const {
    if (isMended()) {
        return {first.kind, first.rule, Verdict::State::excused,
                "First fix the error under \"Memory is used soundly\", which affects this."};
    }
    const bool isInDoubt = withZeros && withZeros->state == Verdict::State::needsLook &&
                           first.state == Verdict::State::failed;
    return withZeros && !isInDoubt ? *withZeros : first;
}

bool Trial::isMended() const {
    return isUnkept(first) && withZeros && withZeros->keepsPoints();
}

std::vector<Verdict> verdictsOf(const TrialProgram& program) {
    std::vector<Verdict> verdicts;
    for (const auto& [number, verdict] : runAll(program, [](std::size_t) { return true; })) {
        verdicts.push_back(verdict);
    }
    return verdicts;
}

Trials trialsOf(const Build& build, const Environment& variables) {
    const auto programWith = [&](Fill fill) {
        TrialProgram program{build.program(fill), build.environment(fill), build.toolchain().lanes};
        program.environment.insert(variables.begin(), variables.end());
        return program;
    };
    const std::vector<Verdict> first = verdictsOf(programWith(Fill::pattern));
    Trials trials;
    for (const Verdict& verdict : first) {
        trials.all.push_back({verdict});
    }
    if (std::none_of(first.begin(), first.end(), isUnkept)) {
        return trials;
    }
    const auto hasFailed = [&](std::size_t number) {
        return first[number - 1].state != Verdict::State::passed;
    };
    for (const auto& [number, verdict] : runAll(programWith(Fill::zero), hasFailed)) {
        trials.all[number - 1].withZeros = verdict;
    }
    trials.mayHideUnset = !build.toolchain().canFill;
    if (trials.mayHideUnset || std::any_of(trials.all.begin(), trials.all.end(),
                                           [](const Trial& one) { return one.isMended(); })) {
        trials.suspects = build.suspects();
        trials.culprits = culpritsIn(trials, build, programWith(Fill::pattern));
    }
    return trials;
}

} // namespace grader
