#include "clerk/marks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace clerk {
namespace {

/// It has no trial of its own, but is told by the sanitizers' reports from all the others.
const std::string memoryRule = "Memory is used soundly, and nothing is undefined";

std::string afterFolder(const std::string& line) {
    return line.substr(line.rfind(sourceFolder) + sourceFolder.size());
}

/// One line for each fault that the sanitizers or the library reported.
std::set<std::string> faultsIn(const std::string& errors) {
    const std::string address = "ERROR: AddressSanitizer: ";
    std::set<std::string> faults;
    std::string kind; // of the report whose stack is being read
    for (const std::string& line : linesOf(errors)) {
        const bool isOwn = contains(line, sourceFolder);
        if (const std::size_t at = line.find(address); at != std::string::npos) {
            kind = line.substr(at + address.size());
            kind = replaced(kind.substr(0, std::min(kind.find(" on "), kind.find(':'))), "SEGV",
                            "use of a null or wild pointer");
        } else if (!kind.empty() && (isOwn || line.empty())) {
            faults.insert(isOwn ? afterFolder(line) + ": " + kind : kind);
            kind.clear();
        } else if (contains(line, "runtime error: ")) {
            std::string text =
                replaced(isOwn ? afterFolder(line) : line.substr(line.find("runtime error: ")),
                         "runtime error: ", "");
            faults.insert(text.substr(0, text.find(" 0x"))); // an address differs from run to run
        } else if (contains(line, "Assertion '")) {
            faults.insert("a standard container or string was used outside its bounds");
        }
    }
    return faults;
}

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

struct Verdicts {
    std::map<std::string, Result> byRule;
    std::map<std::string, std::set<std::string>> rulesByFault;
};

/// A rule that is tried in several cases keeps the first that does not pass.
void addVerdicts(const std::string& folder, Verdicts& verdicts) {
    for (int number = 0; fs::exists(folder + std::to_string(number) + ".verdict"); ++number) {
        std::istringstream text(readText(folder + std::to_string(number) + ".verdict"));
        std::string rule;
        std::string state;
        std::string why;
        std::getline(std::getline(std::getline(text, rule), state), why, '\0');
        for (const std::string& fault :
             faultsIn(readText(folder + std::to_string(number) + ".errors"))) {
            verdicts.rulesByFault[fault].insert(rule);
        }
        Result& result =
            verdicts.byRule.try_emplace(rule, Result{{rule, 0}, State::passed}).first->second;
        if (result.state == State::passed && state != "pass") {
            result = {
                {rule, 0}, state == "look" ? State::needsLook : State::failed, why.substr(0, 1500)};
        }
    }
}

/// A fault costs one rule, however many met it: one that has failed already, or else the rule about
/// memory, or else the one with the fewest points.
void charge(const std::string& fault, const std::set<std::string>& rules,
            std::vector<Result>& results) {
    const auto rank = [&](const Result& result) {
        const bool met = rules.count(result.entry.rule) > 0;
        const bool isMemory = result.entry.rule == memoryRule;
        return std::tuple(!(met && result.state == State::failed), !isMemory, !met,
                          result.entry.points);
    };
    const auto result =
        std::min_element(results.begin(), results.end(),
                         [&](const Result& a, const Result& b) { return rank(a) < rank(b); });
    if (result != results.end() &&
        (rules.count(result->entry.rule) > 0 || result->entry.rule == memoryRule)) {
        result->state = result->state == State::passed ? State::failed : result->state;
        result->why += (result->why.empty() ? "" : "\n") + ("The sanitizer found this: " + fault);
    }
}

std::vector<std::string> notesHere() {
    std::vector<std::string> notes = linesOf(readText("notes"));
    for (const std::string& line : linesOf(readText("compiler.log"))) {
        if (contains(line, "[-Wreturn-type]") && contains(line, sourceFolder)) {
            const std::string place = afterFolder(line);
            notes.push_back(place.substr(0, place.find(": ")) +
                            ": this function may end without returning a value.");
        }
    }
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
    verdicts.byRule.emplace(memoryRule, Result{{}, State::passed});
    for (const Entry& entry : entries) {
        const auto found = verdicts.byRule.find(entry.rule);
        sheet.results.push_back(found != verdicts.byRule.end()
                                    ? Result{entry, found->second.state, found->second.why}
                                    : Result{entry, State::needsLook,
                                             "No rule has this name. Check the table of points."});
    }
    for (const auto& [fault, rules] : verdicts.rulesByFault) {
        charge(fault, rules, sheet.results);
    }
    sheet.notes = notesHere();
    return sheet;
}

} // namespace clerk
