// Picks out the files that make up the assignment's classes and its main. A student's folder may
// also hold copies, drafts and other programs.

#include "grader/sources.hpp"

#include <algorithm>
#include <functional>

namespace grader {
namespace {

const std::string valleyNames = "Dinosaur Player Valley Game";
const std::string forestNames = "Dog Board";

/// Windows and macOS find a header in any case.
std::string keyOf(const std::string& path) {
    return lowered(harmless(path.substr(path.find_last_of("/\\") + 1)));
}

/// How many folders two paths begin with in common, and then how few more the second has.
std::pair<std::ptrdiff_t, std::ptrdiff_t> nearness(const std::string& from, const std::string& to) {
    const auto end = std::mismatch(to.begin(), to.end(), from.begin(), from.end()).first;
    return {std::count(to.begin(), end, '/'), -std::count(end, to.end(), '/')};
}

[[noreturn]] void cannotChoose(const std::string& what, const std::vector<const Source*>& rivals) {
    std::string text = "These differ, and either could be " + what + ':';
    for (const Source* source : rivals) {
        text += "\n    " + source->path;
    }
    throw NeedsLook(text);
}

/// Whether the student handed it in again to Canvas.
bool isSuperseded(const Source& source, const std::vector<Source>& sources) {
    return std::any_of(sources.begin(), sources.end(), [&](const Source& other) {
        return source.serial != 0 && other.serial > source.serial && other.name == source.name &&
               (other.text == source.text || other.outline.clashesWith(source.outline));
    });
}

Outline outlineOf(const std::vector<Source>& sources) {
    Outline all;
    for (const Source& source : sources) {
        all.add(source.outline);
    }
    return all;
}

/// A file for the compiler, with all that it includes.
struct Program {
    const Source* unit;
    std::set<const Source*> parts;
    Outline own;   ///< of its .cpp files
    Outline whole; ///< with what its headers declare
    std::string text;
};

void addPart(Program& program, const Source& source, const std::vector<Source>& sources) {
    if (!program.parts.insert(&source).second) {
        return;
    }
    Outline outline = source.outline;
    if (source.isUnit()) {
        program.own.add(outline);
    } else {
        outline.defined.clear(); // every file that includes it has those
    }
    program.whole.add(outline);
    program.text += source.text;
    for (const auto& [line, include] : source.outline.includes) {
        if (const Source* part = resolve(include, source, sources)) {
            addPart(program, *part, sources);
        }
    }
}

class Chooser {
public:
    Chooser(const std::vector<Source>& sources, Assignment assignment)
        : m_sources(sources), m_isValley(assignment == Assignment::valley) {
        listPrograms();
    }

    Choice choose() {
        takeBest([this](const Program& program) { return shareOfClasses(program); },
                 "the solution");
        if (!m_taken.hasMain) {
            takeMain();
        }
        while (takeBest([this](const Program& program) { return helpGivenBy(program); },
                        "a part of the solution")) {
        }
        for (const Source& source : m_sources) {
            if (m_choice.used.count(&source) > 0) {
                m_choice.leftOut.erase(&source);
            } else {
                m_choice.leftOut.emplace(&source, source.outline.hasMain ? "another program"
                                                                         : "nothing needs it");
            }
        }
        m_choice.hasMain = m_taken.hasMain;
        return m_choice;
    }

private:
    using Worth = std::function<int(const Program&)>;

    bool isOurs(const std::string& name) const {
        return isOneOf(name, m_isValley ? valleyNames : forestNames);
    }

    void listPrograms() {
        std::vector<const Source*> units;
        for (const Source& source : m_sources) {
            if (isSuperseded(source, m_sources)) {
                m_choice.leftOut[&source] = "it was handed in again";
            } else if (source.isUnit()) {
                units.push_back(&source);
            }
        }
        // Of two copies, the one with the plainer name is used.
        std::stable_sort(units.begin(), units.end(), [](const Source* a, const Source* b) {
            return a->path.size() < b->path.size();
        });
        for (const Source* unit : units) {
            Program program{unit, {}, {}, {}, ""};
            addPart(program, *unit, m_sources);
            const auto twin = std::find_if(m_open.begin(), m_open.end(), [&](const Program& other) {
                return other.text == program.text;
            });
            if (twin != m_open.end()) {
                m_choice.leftOut[unit] = "the same as " + twin->unit->path;
            } else {
                m_open.push_back(program);
            }
        }
    }

    /// How much of the assignment's classes it defines. A class counts for several functions.
    int shareOfClasses(const Program& program) const {
        int share = 0;
        for (const auto& [name, body] : program.own.classes) {
            share += isOurs(name) ? 5 : 0;
        }
        for (const Symbol& symbol : program.own.defined) {
            share += isOurs(symbol.owner) && isMember(symbol, program) ? 1 : 0;
        }
        return share;
    }

    /// Whether its class declares it. A draft in a file that does not even see the class is none.
    static bool isMember(const Symbol& symbol, const Program& program) {
        const auto owner = program.whole.classes.find(symbol.owner);
        return owner != program.whole.classes.end() &&
               owner->second.count(replaced(symbol.name, "~", "")) > 0;
    }

    /// How many things it defines that the chosen files declare, and lack.
    int helpGivenBy(const Program& program) const {
        const auto isNeeded = [&](const Symbol& symbol) {
            const auto isSame = [&](const Symbol& other) {
                return other.owner == symbol.owner && other.name == symbol.name;
            };
            const bool isDeclared = m_taken.classes.count(symbol.owner) > 0
                                        ? isMember(symbol, program)
                                        : m_taken.promised.count(symbol.name) > 0;
            return isDeclared &&
                   std::none_of(m_taken.defined.begin(), m_taken.defined.end(), isSame);
        };
        const std::set<Symbol>& symbols = program.own.defined;
        return program.own.hasMain
                   ? 0
                   : static_cast<int>(std::count_if(symbols.begin(), symbols.end(), isNeeded));
    }

    void takeMain() {
        const auto fitness = [this](const Program& program) {
            const std::set<std::string>& words = program.own.words;
            const auto isChosen = [this](const std::string& word) {
                return isOurs(word) || m_taken.promised.count(word) > 0;
            };
            if (!program.own.hasMain || program.whole.clashesWith(m_taken)) {
                return 0;
            }
            // The grader has a main for a forest, but a valley builds only with one of its own.
            return words.count(m_isValley ? "Game" : "Board") > 0      ? 9
                   : std::any_of(words.begin(), words.end(), isChosen) ? 3
                   : m_isValley                                        ? 1
                                                                       : 0;
        };
        int best = 0;
        for (const Program& program : m_open) {
            best = std::max(best, fitness(program));
        }
        takeBest([&](const Program& program) { return fitness(program) == best ? best : 0; },
                 "its main");
    }

    /// Takes the files that are worth anything, the best first. Those that clash with a better one
    /// are only drafts, unless together they are worth half as much. False if it took none.
    bool takeBest(const Worth& worth, const std::string& what) {
        std::multimap<int, Program, std::greater<>> ranked;
        std::vector<Program> rest;
        for (const Program& program : m_open) {
            if (m_choice.used.count(program.unit) > 0) {
                continue;
            }
            if (const int value = worth(program); value > 0) {
                ranked.emplace(value, program);
            } else {
                rest.push_back(program);
            }
        }
        m_open = rest;
        const bool takesAny = !ranked.empty();
        while (!ranked.empty()) {
            const auto [value, best] = *ranked.begin();
            ranked.erase(ranked.begin());
            std::vector<const Source*> rivals{best.unit};
            int against = 0;
            for (auto other = ranked.begin(); other != ranked.end();) {
                const Program& program = other->second;
                const bool isIncluded = best.parts.count(program.unit) > 0;
                const bool clashes = !isIncluded && program.whole.clashesWith(best.whole);
                if (clashes) {
                    against += other->first;
                    rivals.push_back(program.unit);
                    m_choice.leftOut[program.unit] = "it repeats a part of " + best.unit->path;
                }
                other = isIncluded || clashes ? ranked.erase(other) : std::next(other);
            }
            if (2 * against >= value) {
                cannotChoose(what, rivals);
            }
            take(best);
        }
        return takesAny;
    }

    void take(const Program& program) {
        m_choice.units.push_back(program.unit);
        m_choice.used.insert(program.parts.begin(), program.parts.end());
        m_taken.add(program.whole);
        // A file that it includes is not compiled by itself as well.
        const auto isPart = [&](const Source* unit) {
            return unit != program.unit && program.parts.count(unit) > 0;
        };
        m_choice.units.erase(std::remove_if(m_choice.units.begin(), m_choice.units.end(), isPart),
                             m_choice.units.end());
    }

    const std::vector<Source>& m_sources;
    bool m_isValley;
    std::vector<Program> m_open; ///< not yet taken or left out
    Outline m_taken;
    Choice m_choice;
};

} // namespace

const Source* resolve(const std::string& include, const Source& from,
                      const std::vector<Source>& sources) {
    const auto rank = [&](const Source& source) {
        // An include that names a folder means the file that is in one of that name.
        const std::string folder =
            lowered(textOf(pathOf(replaced(include, "\\", "/")).parent_path().filename()));
        const bool isInFolder =
            !folder.empty() &&
            lowered(textOf(pathOf(source.path).parent_path().filename())) == folder;
        return std::tuple(isInFolder, nearness(from.path, source.path), source.serial);
    };
    std::vector<const Source*> best;
    for (const Source& source : sources) {
        if (&source == &from ||
            (keyOf(source.name) != keyOf(include) && keyOf(source.path) != keyOf(include))) {
            continue;
        }
        if (best.empty() || rank(source) > rank(*best[0])) {
            best = {&source};
        } else if (rank(source) == rank(*best[0]) && source.text != best[0]->text) {
            best.push_back(&source);
        }
    }
    if (best.size() > 1) {
        cannotChoose("the " + include + " of " + from.path, best);
    }
    return best.empty() ? nullptr : best[0];
}

Assignment assignmentOf(const Work& work) {
    if (work.isEmpty) {
        throw Halt(Status::nothingHandedIn, "There is no file with anything in it.");
    }
    const Outline all = outlineOf(work.sources);
    const auto has = [&](const char* word) { return all.words.count(word) > 0; };
    bool valley = has("Valley") && has("Dinosaur");
    bool forest = has("Board") && has("Dog");
    if (valley && forest) {
        valley = has("moveDinosaurs");
        forest = has("moveDog");
    }
    if (valley == forest) {
        throw NeedsLook("It holds no C++ that is clearly the valley or the forest.");
    }
    return valley ? Assignment::valley : Assignment::forest;
}

Choice choose(const std::vector<Source>& sources, Assignment assignment) {
    Choice choice = Chooser(sources, assignment).choose();
    if (choice.units.empty()) {
        throw NeedsLook(
            "It has no .cpp file with the assignment's classes, or with a main that uses them.");
    }
    return choice;
}

} // namespace grader
