#include "grader/trials.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace grader {
namespace {

using Numbers = std::vector<std::size_t>;

/// No program has more trials.
constexpr std::size_t mostTrials = 1000;

fs::path verdictFile(std::size_t number) {
    return "trials/" + std::to_string(number) + ".verdict";
}

Command commandFor(std::size_t number, const fs::path& program, Environment environment) {
    environment["TERM"] = "dumb";
    environment["ASAN_OPTIONS"] = "detect_leaks=0:halt_on_error=0:detect_container_overflow=0:"
                                  "exitcode=2:handle_abort=1:handle_sigill=1:allow_addr2line=1:"
                                  "malloc_context_size=0";
    environment["UBSAN_OPTIONS"] = "exitcode=2";
    return {{textOf(program), std::to_string(number)},
            std::chrono::seconds(20),
            "trials/screen",
            environment};
}

/// Nothing if the program has no trial of that number. trial/trial.cpp writes the file.
std::optional<Verdict> verdictOf(std::size_t number, const Ending& ending) {
    using Kind = Verdict::Kind;
    if (ending.timedOut()) {
        throw Mishap("It is too slow to try, or it waits for something other than cin.");
    }
    if (!fs::exists(verdictFile(number))) {
        throw NeedsLook("It ends before main begins.");
    }
    std::istringstream text(readText(verdictFile(number)));
    std::string kind;
    std::string state;
    Verdict verdict;
    std::getline(std::getline(std::getline(text, kind), verdict.rule), state);
    if (state == "look") {
        std::getline(text, verdict.doubt);
    }
    std::getline(text, verdict.why, '\0');
    verdict.kind = kind == "survey" ? Kind::survey : (kind == "given" ? Kind::given : Kind::judged);
    verdict.reports = ending.said;

    if (state == "none") {
        return std::nullopt;
    }
    if (state == "waiting") {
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
    }
    return verdict;
}

/// Of those trials, as far as the program has them.
std::vector<Verdict> runEach(const Numbers& numbers, const fs::path& program,
                             const Environment& environment) {
    constexpr std::size_t atOnce = 32;
    fs::remove_all("trials"); // with the facts that the surveys learned
    fs::create_directory("trials");
    std::vector<Verdict> verdicts;
    while (verdicts.size() < numbers.size()) {
        std::vector<Command> commands;
        for (std::size_t next = verdicts.size(); next < numbers.size() && commands.size() < atOnce;
             ++next) {
            commands.push_back(commandFor(numbers[next], program, environment));
        }
        for (const Ending& ending : runInTurn(commands)) {
            const std::optional<Verdict> verdict = verdictOf(numbers[verdicts.size()], ending);
            if (!verdict) {
                return verdicts;
            }
            verdicts.push_back(*verdict);
        }
    }
    return verdicts;
}

bool isUnkept(const Verdict& verdict) {
    return verdict.kind != Verdict::Kind::survey && verdict.state != Verdict::State::passed;
}

} // namespace

const Verdict& Trial::verdict() const {
    const bool isInDoubt = withZeros && withZeros->state == Verdict::State::needsLook &&
                           first.state == Verdict::State::failed;
    return withZeros && !isInDoubt ? *withZeros : first;
}

bool Trial::isMended() const {
    return isUnkept(first) && verdict().state == Verdict::State::passed;
}

std::vector<Verdict> verdictsOf(const fs::path& program, const Environment& environment) {
    Numbers all(mostTrials);
    std::iota(all.begin(), all.end(), 0);
    return runEach(all, program, environment);
}

Trials trialsOf(const Build& build, const Environment& variables) {
    const auto environmentFor = [&](Fill fill) {
        Environment environment = build.environment(fill);
        environment.insert(variables.begin(), variables.end());
        return environment;
    };
    const std::vector<Verdict> first =
        verdictsOf(build.program(Fill::pattern), environmentFor(Fill::pattern));
    Trials trials;
    Numbers again;
    for (const Verdict& verdict : first) {
        if (isUnkept(verdict) || verdict.kind == Verdict::Kind::survey) {
            again.push_back(trials.all.size());
        }
        trials.all.push_back({verdict});
    }
    if (std::none_of(first.begin(), first.end(), isUnkept)) {
        return trials;
    }
    const std::vector<Verdict> second =
        runEach(again, build.program(Fill::zero), environmentFor(Fill::zero));
    for (std::size_t i = 0; i < second.size(); ++i) {
        trials.all[again[i]].withZeros = second[i];
    }
    trials.mayHideUnset = !build.toolchain().canFill;
    if (trials.mayHideUnset || std::any_of(trials.all.begin(), trials.all.end(),
                                           [](const Trial& one) { return one.isMended(); })) {
        trials.unsetUses = build.unsetUses();
    }
    return trials;
}

} // namespace grader
