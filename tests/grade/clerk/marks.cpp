#include "clerk/marks.hpp"

#include <algorithm>
#include <map>
#include <sstream>

namespace clerk {
namespace {

/// It has no trial of its own, but is told by the sanitizers' reports from all the others.
const std::string memoryRule = "Memory is used soundly, and nothing is undefined";

/// The compiler's first error and the lines that show it, or the linker's.
std::string firstErrorIn(const std::string& log) {
    const std::vector<std::string> lines = linesOf(replaced(log, sourceFolder, ""));
    auto line = std::find_if(lines.begin(), lines.end(), [](const std::string& text) {
        return contains(text, "error") || contains(text, "ndefined");
    });
    if (line == lines.end()) {
        return log.substr(0, 500);
    }
    std::string text = line->substr(
        contains(*line, "undefined reference") ? line->find("undefined reference") : 0, 400);
    for (int more = 0; more < 2 && ++line != lines.end() && line->c_str()[0] == ' '; ++more) {
        text += '\n' + line->substr(0, 200);
    }
    return text;
}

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
    std::map<std::string, std::string> unsetSigns; ///< by rule: failures that zeros took away
};

/// A rule that is tried in several cases keeps the first that does not pass.
void addVerdicts(const std::string& folder, Verdicts& verdicts) {
    for (int number = 0; fs::exists(folder + std::to_string(number) + ".verdict"); ++number) {
        const auto [rule, state, why] = readVerdict(folder + std::to_string(number) + ".verdict");
        const Verdict first = readVerdict(folder + std::to_string(number) + ".first-verdict");
        if (state == "note") {
            verdicts.notes.push_back(why);
        }
        if (rule == "survey") {
            continue;
        }
        if (state == "pass" && !first.state.empty()) {
            verdicts.unsetSigns.emplace(rule, first.why);
        }
        Result& result =
            verdicts.byRule.try_emplace(rule, Result{{rule, 0}, State::passed}).first->second;
        if (result.state == State::passed && state != "pass") {
            result = {{rule, 0}, state == "look" ? State::needsLook : State::failed, why};
        }
    }
}

std::vector<std::string> notesHere() {
    std::vector<std::string> notes = linesOf(readText("notes"));
    if (!fs::exists("sanitized")) {
        notes.emplace_back("The sanitizers were not in use, so faults in memory went unseen.");
    }
    return notes;
}

} // namespace

std::vector<Entry> readPoints(const fs::path& table, const std::string& assignment) {
    std::vector<Entry> entries;
    std::string section;
    int number = 0;
    for (const std::string& line : linesOf(readText(table))) {
        const std::string place = table.filename().string() + ", line " + std::to_string(++number);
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
        throw std::runtime_error(table.string() + " is no table of points");
    }
    return entries;
}

bool Sheet::hasMark() const {
    return !results.empty() && std::none_of(results.begin(), results.end(), [](const Result& one) {
        return one.state == State::needsLook;
    });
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
    Sheet sheet{readText("name"), readText("assignment"), "", true, {}, {}};
    const std::vector<Entry> entries = readPoints(pointsTable, sheet.assignment);
    if (const std::string outcome = readText("outcome"); !outcome.empty()) {
        const std::string rest = outcome.substr(outcome.find('\n') + 1);
        sheet.compiles = outcome.compare(0, 6, "broken") != 0;
        sheet.headline = outcome.compare(0, 4, "look") == 0
                             ? rest
                             : rest + '\n' + firstErrorIn(readText("compiler.log"));
        for (const Entry& entry : entries) {
            sheet.results.push_back({entry, sheet.compiles ? State::needsLook : State::failed});
        }
        return sheet;
    }
    Verdicts verdicts;
    addVerdicts("read/", verdicts);
    addVerdicts("trials/", verdicts);
    const auto plainest = std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) {
        return verdicts.unsetSigns.count(entry.rule) > 0;
    });
    const std::string errors = memoryErrors(
        plainest != entries.end() ? verdicts.unsetSigns[plainest->rule] : "", verdicts.notes);
    verdicts.byRule.emplace(memoryRule,
                            Result{{}, errors.empty() ? State::passed : State::failed, errors});
    for (const Entry& entry : entries) {
        const auto found = verdicts.byRule.find(entry.rule);
        sheet.results.push_back(found != verdicts.byRule.end()
                                    ? Result{entry, found->second.state, found->second.why}
                                    : Result{entry, State::needsLook,
                                             "No rule has this name. Check the table of points."});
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
