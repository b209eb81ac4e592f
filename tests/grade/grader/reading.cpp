#include "grader/reading.hpp"

#include "grader/lexer.hpp"

#include <algorithm>

namespace grader {
namespace {

/// A header is read once for each file that includes it, so these are sets.
using Findings = std::set<std::string>;

Verdict verdictOn(const std::string& rule, const Findings& faults, Verdict::Kind kind) {
    Verdict verdict{kind, rule, faults.empty() ? Verdict::State::passed : Verdict::State::failed};
    for (const std::string& fault : faults) {
        verdict.why += fault + '\n';
    }
    return verdict;
}

/// Each of the valley's rules only forbids something, so its skeleton keeps them all.
void forbid(const std::string& rule, const Findings& faults, Reading& reading) {
    reading.verdicts.push_back(verdictOn(rule, faults, Verdict::Kind::given));
}

Findings globalsIn(const Units& units) {
    Findings globals;
    for (const Unit& unit : units) {
        for (const Declaration& one : unit.declarations) {
            const bool isConstant = one.has("const") || one.has("constexpr");
            const bool isMember = findWords(one.head, {"::", one.name().text}) < one.head.size();
            if (!one.isType() && !one.isFunction() && !isConstant && !isMember &&
                !one.has("extern") && !one.has("template")) {
                globals.insert(one.name().place() + ": " + one.name().text +
                               " is a global variable. Only constants may be global.");
            }
        }
    }
    return globals;
}

void readInterface(const Units& units, Reading& reading) {
    Findings data;
    Findings additions;
    for (auto [name, given] : classesOf(Assignment::valley)) {
        const Declaration definition = definitionOf(name, units);
        given.insert(name);
        if (definition.has(":")) {
            reading.notes.insert(definition.head[0].place() + ": " + name +
                                 " has a base class, which may add to its public interface.");
        }
        for (const Declaration& member :
             declarationsIn(definition.body, definition.has("struct"))) {
            if (!member.isPublic || member.has("~") || member.has("friend")) {
                continue;
            }
            const std::string what = member.name().place() + ": " + name +
                                     "::" + (member.has("operator") ? "operator" : "") +
                                     member.name().text;
            const bool onlyCopies =
                findWords(member.parameters, {name, "&"}) < member.parameters.size() &&
                (member.has("delete") || member.value == "delete");
            if (member.isType() || onlyCopies) {
                reading.notes.insert(what + " is public, and was not given.");
            } else if (!member.isFunction()) {
                data.insert(what + " is a public data member. Make it private.");
            } else if (given.erase(member.name().text) == 0) {
                additions.insert(what + " was added to the public interface. Make it private, or a "
                                        "function outside the class.");
            } else if (findWords(member.parameters, {"="}) < member.parameters.size()) {
                additions.insert(what + " has gained a default argument.");
            }
        }
    }
    forbid("No class has a public data member", data, reading);
    forbid("Nothing is added to the public interface", additions, reading);
}

Reading readValley(const Files& files, const Units& units) {
    Reading reading;
    Findings uses;
    for (const Unit& unit : units) {
        if (const std::size_t at = findWords(unit.tokens, {"friend"}); at < unit.tokens.size()) {
            uses.insert(unit.tokens[at].place() +
                        ": the assignment does not allow the word friend.");
        }
    }
    for (const auto& [name, text] : files) {
        for (const char* word : {"friend", "TODO"}) {
            if (contains(text, word) && !contains(bareCode(text), word)) {
                reading.notes.insert(name + " has the word " + word + ", though not as code.");
            }
        }
    }
    forbid("The word friend is not in the code", uses, reading);
    forbid("There is no global variable", globalsIn(units), reading);
    readInterface(units, reading);
    return reading;
}

std::vector<Verdict> readForest(const Units& units) {
    const Declaration dog = definitionOf("Dog", units);
    const std::string& file = dog.head[0].file;
    Findings misplaced;
    if (!contains(lowered(fs::path(file).extension().string()), ".h")) {
        misplaced.insert("Dog is declared in " + file + ". It belongs in Dog.hpp.");
    }
    Findings friendless;
    if (std::min(findWords(dog.body, {"friend", "class", "Board"}),
                 findWords(dog.body, {"friend", "Board"})) == dog.body.size()) {
        friendless.insert("Dog needs the line: friend class Board;");
    }
    const Verdict::Kind judged = Verdict::Kind::judged;
    return {verdictOn("Dog's header: the class is declared in a header file", misplaced, judged),
            verdictOn("Dog's header: it makes Board a friend", friendless, judged)};
}

} // namespace

Reading readingOf(const Solution& solution, const Units& units) {
    return solution.assignment == Assignment::valley ? readValley(solution.files, units)
                                                     : Reading{readForest(units), {}};
}

} // namespace grader
