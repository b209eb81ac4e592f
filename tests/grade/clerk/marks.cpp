#include "clerk/marks.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace clerk {
namespace {

/// It has no trial of its own, but is told by the sanitizers' reports from all the others.
const std::string memoryRule = "Memory is used soundly, and nothing is undefined";

struct Verdict {
    std::string rule;
    std::string state;
    std::string why;
};

Verdict readVerdict(const std::string& file) {
    std::istringstream text(readText(file));
    Verdict verdict;
    std::getline(std::getline(std::getline(text, verdict.rule), verdict.state), verdict.why, '\0');
    verdict.why = verdict.why.substr(0, 1500);
    return verdict;
}

struct Verdicts {
    std::map<std::string, Result> byRule;
    std::vector<std::string> notes;
    std::map<std::string, UnsetSign> unsetSigns; ///< by rule
};

/// A rule that is tried in several cases keeps the first that does not pass.
void addVerdicts(const std::string& folder, Verdicts& verdicts) {
    for (int number = 0; fs::exists(folder + std::to_string(number) + ".verdict"); ++number) {
        const Verdict last = readVerdict(folder + std::to_string(number) + ".verdict");
        const Verdict first = readVerdict(folder + std::to_string(number) + ".first-verdict");
        const auto& [rule, state, why] =
            last.state == "look" && first.state == "fail" ? first : last;
        if (state == "note") {
            verdicts.notes.push_back(why);
        }
        if (rule == "survey") {
            continue;
        }
        if (state == "pass" && !first.state.empty()) {
            const bool isAlone =
                readText(folder + std::to_string(number) + ".first-errors").empty();
            verdicts.unsetSigns.emplace(rule, UnsetSign{first.why, isAlone});
        }
        Result& result =
            verdicts.byRule.try_emplace(rule, Result{{rule, 0}, State::passed}).first->second;
        if (result.state == State::passed && state != "pass") {
            result = {{rule, 0}, state == "look" ? State::needsLook : State::failed, why};
        }
    }
}

/// The first in the table's order, though one that came alone is better.
std::optional<UnsetSign> plainestSign(const Verdicts& verdicts, const std::vector<Entry>& entries) {
    std::optional<UnsetSign> best;
    for (const Entry& entry : entries) {
        const auto sign = verdicts.unsetSigns.find(entry.rule);
        if (sign != verdicts.unsetSigns.end() &&
            (!best || (!best->isAlone && sign->second.isAlone))) {
            best = sign->second;
        }
    }
    return best;
}

std::vector<std::string> notesHere() {
    std::vector<std::string> notes = linesOf(readText("notes"));
    if (const std::string lacking = readText("../unchecked"); !lacking.empty()) {
        notes.push_back(lacking);
    }
    return notes;
}

/// For a solution that no rule could be tried on.
void readOutcome(Sheet& sheet) {
    const std::string outcome = readText("outcome");
    const std::string kind = outcome.substr(0, outcome.find('\n'));
    const std::string log = readText("compiler.log");
    const std::string excuse = kind == "broken" ? excuseFor(log) : "";
    sheet.headline = outcome.substr(outcome.find('\n') + 1);
    if (!excuse.empty()) {
        sheet.headline = excuse;
    } else if (kind == "broken" || kind == "incomplete") {
        sheet.status = Status::doesNotCompile;
    } else if (kind == "empty") {
        sheet.status = Status::nothingHandedIn;
    }
    if (kind == "broken" || kind == "unfit") {
        sheet.headline += '\n' + firstErrorIn(log);
    }
}

} // namespace

std::vector<Entry> readPoints(const fs::path& table, const std::string& assignment) {
    std::vector<Entry> entries;
    std::string section;
    int number = 0;
    for (const std::string& line : linesOf(readText(table))) {
        const std::string place = "The table of points, line " + std::to_string(++number);
        const std::size_t first = line.find_first_not_of(" \t");
        if (first == std::string::npos || line[first] == '#') {
            continue;
        }
        const std::string text = line.substr(first, line.find_last_not_of(" \t") + 1 - first);
        std::istringstream words(text);
        Entry entry{"", 0};
        if (lowered(text) == "[valley]" || lowered(text) == "[forest]") {
            section = lowered(text.substr(1, text.size() - 2));
        } else if (section.empty() || !(words >> entry.points) || entry.points < 0 ||
                   std::isspace(words.peek()) == 0) {
            throw std::runtime_error(
                place + ": expected [valley], [forest], or a number of points and a rule");
        } else if (section == assignment) {
            std::getline(words >> std::ws, entry.rule);
            entries.push_back(entry);
        }
    }
    if (section.empty()) {
        throw std::runtime_error("The table of points has neither [valley] nor [forest] in it.");
    }
    return entries;
}

double Sheet::points() const {
    double sum = 0;
    for (const Result& result : results) {
        sum += result.state == State::passed ? result.entry.points : 0;
    }
    return sum;
}

double Sheet::outOf() const {
    double sum = 0;
    for (const Result& result : results) {
        sum += result.entry.points;
    }
    return sum;
}

Sheet readSheet(const fs::path& pointsTable) {
    Sheet sheet;
    sheet.student = readStudent(".");
    sheet.assignment = readText("assignment");
    sheet.files = readText("files");
    const std::vector<Entry> entries = readPoints(pointsTable, sheet.assignment);
    if (fs::exists("outcome")) {
        readOutcome(sheet);
        for (const Entry& entry : entries) {
            sheet.results.push_back({entry, sheet.hasMark() ? State::failed : State::needsLook});
        }
        return sheet;
    }
    Verdicts verdicts;
    addVerdicts("read/", verdicts);
    addVerdicts("trials/", verdicts);
    const std::string errors = memoryErrors(plainestSign(verdicts, entries), verdicts.notes);
    verdicts.byRule.emplace(memoryRule,
                            Result{{}, errors.empty() ? State::passed : State::failed, errors});
    for (const Entry& entry : entries) {
        const auto found = verdicts.byRule.find(entry.rule);
        sheet.results.push_back(found != verdicts.byRule.end()
                                    ? Result{entry, found->second.state, found->second.why}
                                    : Result{entry, State::needsLook,
                                             "No rule has this name. Check the table of points."});
    }
    const auto isUnjudged = [](const Result& one) { return one.state == State::needsLook; };
    if (entries.empty()) {
        sheet.headline = "The table of points has no rule for the " + sheet.assignment + '.';
    } else if (std::none_of(sheet.results.begin(), sheet.results.end(), isUnjudged)) {
        sheet.status = Status::marked;
    }
    sheet.notes = notesHere();
    sheet.notes.insert(sheet.notes.end(), verdicts.notes.begin(), verdicts.notes.end());
    if (!errors.empty() && std::none_of(entries.begin(), entries.end(), [](const Entry& entry) {
            return entry.rule == memoryRule;
        })) {
        sheet.notes.push_back(errors);
    }
    return sheet;
}

} // namespace clerk
