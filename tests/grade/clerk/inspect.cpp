// The rules that are judged by reading. One fails only on what is certain, and anything doubtful
// becomes a note for the teacher.

#include "clerk/clerk.hpp"
#include "clerk/syntax.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>
#include <set>

namespace clerk {
namespace {

/// A header is read once for each file that includes it, so these are sets.
using Findings = std::set<std::string>;

struct Unit {
    std::string file;
    Tokens tokens;
    std::vector<Declaration> declarations;
    std::string needs; ///< the macros that tell the prelude which headers it has

    std::optional<Declaration> definitionOf(const std::string& name) const {
        for (const Declaration& one : declarations) {
            if (one.hasBody && (one.has("class") || one.has("struct")) && one.head.size() > 1 &&
                one.head[1].text == name) {
                return one;
            }
        }
        return std::nullopt;
    }

    bool hasMain() const {
        return std::any_of(declarations.begin(), declarations.end(), [](const Declaration& one) {
            return one.hasBody && one.isFunction() && isOneOf(one.name().text, "main solutionMain");
        });
    }
};

/// The public functions that the valley's assignment gives each class, apart from its constructor.
const std::map<std::string, std::set<std::string>> valleyClasses{
    {"Dinosaur", {"row", "col", "move"}},
    {"Player", {"row", "col", "age", "isDead", "stand", "move", "shoot", "setDead"}},
    {"Valley",
     {"rows", "cols", "player", "dinosaurCount", "numDinosaursAt", "display", "addDinosaur",
      "addPlayer", "destroyDinosaur", "moveDinosaurs"}},
    {"Game", {"play"}}};

/// Likewise for the forest's.
const std::map<std::string, std::set<std::string>> forestClasses{
    {"Dog", {"changeStrength", "die", "printDog", "won", "reset"}},
    {"Board",
     {"InitAll", "boardConfig", "printBoard", "addFood", "addTraps", "playGame", "moveDog"}}};

std::string asLines(const Findings& findings) {
    std::string text;
    for (const std::string& finding : findings) {
        text += finding + '\n';
    }
    return text;
}

void judge(const std::string& rule, const Findings& faults) {
    static int count = 0;
    writeText("read/" + std::to_string(count++) + ".verdict",
              rule + (faults.empty() ? "\npass\n" : "\nfail\n") + asLines(faults));
}

/// The unit that has the class's functions, or else any that sees it. Null if none does.
const Unit* homeOf(const std::string& name, const std::vector<Unit>& units) {
    const Unit* home = nullptr;
    for (const Unit& unit : units) {
        const bool hasFunctions =
            findWords(unit.tokens, {name, "::", name, "("}) < unit.tokens.size();
        if (unit.definitionOf(name) && (home == nullptr || hasFunctions)) {
            home = &unit;
        }
    }
    return home;
}

Findings globalsIn(const std::vector<Unit>& units) {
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

void judgeInterface(const std::vector<Unit>& units, Findings& notes) {
    Findings data;
    Findings additions;
    for (auto [name, given] : valleyClasses) {
        const Declaration definition = homeOf(name, units)->definitionOf(name).value();
        given.insert(name);
        if (definition.has(":")) {
            notes.insert(definition.head[0].place() + ": " + name +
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
                notes.insert(what + " is public, and was not given.");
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
    judge("No class has a public data member", data);
    judge("Nothing is added to the public interface", additions);
}

void judgeValley(const std::vector<Unit>& units, Findings& notes) {
    Findings uses;
    for (const Unit& unit : units) {
        if (const std::size_t at = findWords(unit.tokens, {"friend"}); at < unit.tokens.size()) {
            uses.insert(unit.tokens[at].place() +
                        ": the assignment does not allow the word friend.");
        }
    }
    for (const fs::directory_entry& file : fs::directory_iterator(sourceFolder)) {
        const std::string text = readText(file.path());
        const std::string name = file.path().filename().string();
        if (uses.empty() && contains(text, "friend")) {
            notes.insert(name + " has the word friend, though not as code.");
        }
        if (contains(text, "TODO")) {
            notes.insert(name + " still has a TODO comment.");
        }
    }
    judge("The word friend is not in the code", uses);
    judge("There is no global variable", globalsIn(units));
    judgeInterface(units, notes);
}

/// A method that seems to be missing may be one of these, renamed.
void listAddedMethods(const std::vector<Unit>& units) {
    for (const auto& [name, given] : forestClasses) {
        std::string added;
        for (const Declaration& member :
             declarationsIn(homeOf(name, units)->definitionOf(name).value().body)) {
            if (member.isFunction() && !member.isType() && member.name().text != name &&
                given.count(member.name().text) == 0) {
                added += (added.empty() ? "" : ", ") + member.name().text;
            }
        }
        writeText("read/" + name + ".added", added);
    }
}

void judgeForest(const std::vector<Unit>& units) {
    listAddedMethods(units);
    const Declaration dog = homeOf("Dog", units)->definitionOf("Dog").value();
    const std::string& file = dog.head[0].file;
    const bool inHeader = contains(lowered(fs::path(file).extension().string()), ".h");
    judge("Dog's header: the class is declared in a header file",
          inHeader ? Findings()
                   : Findings{"Dog is declared in " + file + ". It belongs in Dog.hpp."});
    const std::size_t at = std::min(findWords(dog.body, {"friend", "class", "Board"}),
                                    findWords(dog.body, {"friend", "Board"}));
    judge("Dog's header: it makes Board a friend",
          at < dog.body.size() ? Findings() : Findings{"Dog needs the line: friend class Board;"});
}

/// The prelude must have a header before it renames what that declares. It takes only those that
/// the student's file has anyway, since any other would be slow, and might clash with the student's
/// names.
std::string needsOf(const std::string& preprocessed, const Tokens& tokens) {
    const std::string text = lowered(replaced(preprocessed, "\\\\", "/"));
    std::string macros = findWords(tokens, {"random_device"}) < tokens.size()
                             ? "#define GRADING_RANDOM_DEVICE\n"
                             : "";
    for (const auto& [header, macro] : {std::pair("/thread\"", "THREAD"),
                                        {"/unistd.h\"", "UNISTD"},
                                        {"/windows.h\"", "WINDOWS"}}) {
        macros += contains(text, header) ? std::string("#define GRADING_") + macro + '\n' : "";
    }
    return macros;
}

/// The student's file, with the grader's headers before it and the adapter after it.
std::string joined(const Unit& unit, const std::string& assignment, const std::string& macros) {
    const auto include = [](const std::string& file) { return "#include \"" + file + "\"\n"; };
    std::string text = unit.needs;
    text += include("undefined.hpp") + include(assignment + "/classes.hpp");
    text += include("trial/calls.hpp") + include("trial/prelude.hpp");
    text += "#define main solutionMain\n" + include(unit.file);
    text += unit.hasMain() ? "#define GRADING_MAIN solutionMain\n" : "";
    return text + macros + include(assignment + "/adapter.cpp");
}

} // namespace

void inspect() {
    const std::string assignment = readText("assignment");
    std::vector<Unit> units;
    for (const std::string& file : linesOf(readText("units"))) {
        const std::string text = readText("joined" + std::to_string(units.size()) + ".ii");
        const Tokens tokens = tokensOf(text);
        units.push_back({file, tokens, declarationsIn(tokens), needsOf(text, tokens)});
    }
    // The forest's main was given to the students, so they need not hand it in.
    if (assignment == "valley" &&
        std::none_of(units.begin(), units.end(), [](const Unit& unit) { return unit.hasMain(); })) {
        return writeText("outcome", "incomplete\nIt has no main function, so it does not build.");
    }

    std::map<const Unit*, std::string> macros;
    for (const auto& given : assignment == "valley" ? valleyClasses : forestClasses) {
        std::string name = given.first;
        const Unit* home = homeOf(name, units);
        if (home == nullptr) {
            throw NeedsLook("It has no class " + name + '.');
        }
        padArrays(home->definitionOf(name).value());
        std::transform(name.begin(), name.end(), name.begin(),
                       [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
        macros[home] += "#define GRADING_" + name + '\n';
    }
    for (std::size_t i = 0; i < units.size(); ++i) {
        writeText("joined" + std::to_string(i) + ".cpp",
                  joined(units[i], assignment, macros[&units[i]]));
    }

    supplyReturns();

    Findings notes;
    if (assignment == "valley") {
        judgeValley(units, notes);
    } else {
        judgeForest(units);
    }
    writeText("notes", asLines(notes));
}

} // namespace clerk
