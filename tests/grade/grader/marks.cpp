#include "grader/marks.hpp"

#include "grader/memory.hpp"

#include <algorithm>

namespace grader {
namespace {

using State = Verdict::State;
using ByRule = std::map<std::string, Verdict>;

/// It has no trial of its own, but is told by the sanitizers' reports from all the others.
const std::string memoryRule = "Memory is used soundly, and nothing is undefined";

/// It keeps whole lines, and has room for two boards.
std::string shortened(const std::string& why) {
    constexpr std::size_t longest = 12'000;
    return why.size() <= longest ? why : why.substr(0, why.rfind('\n', longest) + 1) + "...";
}

/// A rule that is tried in several cases keeps the first that costs its points.
void addVerdict(Verdict verdict, ByRule& byRule, std::vector<std::string>& notes) {
    verdict.why = shortened(verdict.why);
    if (verdict.state == State::note) {
        notes.push_back(verdict.why);
    }
    const auto known = byRule.find(verdict.rule);
    if (verdict.kind != Verdict::Kind::survey &&
        (known == byRule.end() ||
         (known->second.keepsPoints() && verdict.state != State::passed))) {
        byRule[verdict.rule] = verdict;
    }
}

/// The first, though one that came alone is better.
std::optional<UnsetSign> plainestSign(const Trials& trials) {
    std::optional<UnsetSign> best;
    for (const Trial& trial : trials.all) {
        const bool isAlone = trial.first.reports.empty();
        if (trial.isMended() && (!best || (!best->isAlone && isAlone))) {
            best = {shortened(trial.first.why), isAlone};
        }
    }
    return best;
}

/// Only a compiler that can fill a local variable tells an unset one from any other fault.
Verdict withUnsetDoubt(Verdict verdict, const Trials& trials) {
    if (trials.mayHideUnset && !trials.suspects.empty() && verdict.state == State::failed) {
        const auto& [place, name] = *trials.suspects.begin();
        verdict.state = State::needsLook;
        verdict.doubt = place.file + ", line " + std::to_string(place.line) + " makes " + name +
                        ", which may be used before it is set. " + cannotFill;
        verdict.why = verdict.doubt;
    }
    return verdict;
}

Verdict verdictFor(const std::string& rule, const ByRule& byRule) {
    const std::string doubt = "No rule has this name. Check the table of points.";
    return byRule.count(rule) > 0
               ? byRule.at(rule)
               : Verdict{Verdict::Kind::judged, rule, State::needsLook, doubt, doubt};
}

/// Such as "can be won and cannot be lost". It leaves out what is not known.
std::string endingsIn(const ByRule& byRule) {
    std::string text;
    for (const std::string ending : {"won", "lost"}) {
        const Verdict verdict = verdictFor(ending, byRule);
        if (verdict.state == State::passed || verdict.state == State::never) {
            text += (text.empty() ? "" : " and ") +
                    ((verdict.keepsPoints() ? "can be " : "cannot be ") + ending);
        }
    }
    return text;
}

} // namespace

void mark(Sheet& sheet, const Evidence& evidence, const Points& points) {
    const std::vector<Entry>& entries = points.at(sheet.assignment.value());
    sheet.notes.assign(evidence.reading.notes.begin(), evidence.reading.notes.end());
    if (!evidence.unchecked.empty()) {
        sheet.notes.push_back(evidence.unchecked);
    }
    ByRule byRule;
    for (const Verdict& verdict : evidence.reading.verdicts) {
        addVerdict(verdict, byRule, sheet.notes);
    }
    for (const Trial& trial : evidence.trials.all) {
        addVerdict(withUnsetDoubt(trial.verdict(), evidence.trials), byRule, sheet.notes);
    }

    sheet.endings = endingsIn(byRule);

    const std::string errors =
        memoryErrorsIn(evidence.trials, plainestSign(evidence.trials), evidence.files);
    byRule[memoryRule] = {Verdict::Kind::given, memoryRule,
                          errors.empty() ? State::passed : State::failed, errors};
    const auto isMemory = [](const Entry& entry) { return entry.rule == memoryRule; };
    if (!errors.empty() && std::none_of(entries.begin(), entries.end(), isMemory)) {
        sheet.notes.push_back(errors);
    }

    const bool hasFault = std::any_of(byRule.begin(), byRule.end(), [](const auto& one) {
        return one.second.isRule() && !one.second.keepsPoints();
    });
    for (const Entry& entry : entries) {
        Verdict verdict = verdictFor(entry.rule, byRule);
        if (verdict.state == State::excused && !hasFault) { // then the grader has lost its way
            verdict = {verdict.kind, verdict.rule, State::needsLook, verdict.why, verdict.why};
        }
        sheet.results.push_back({entry.points, verdict});
    }
    const auto isUnjudged = [](const Result& one) { return one.is(State::needsLook); };
    if (entries.empty()) {
        sheet.headline =
            "The table of points has no rule for the " + nameOf(sheet.assignment.value()) + '.';
    } else if (std::none_of(sheet.results.begin(), sheet.results.end(), isUnjudged)) {
        sheet.status = Status::marked;
    }
}

void mark(Sheet& sheet, const Halt& halt, const Points& points) {
    sheet.status = halt.status;
    sheet.headline = halt.what();
    if (sheet.assignment) {
        const State state = sheet.hasMark() ? State::failed : State::needsLook;
        for (const Entry& entry : points.at(*sheet.assignment)) {
            sheet.results.push_back({entry.points, {Verdict::Kind::judged, entry.rule, state}});
        }
    }
}

} // namespace grader
