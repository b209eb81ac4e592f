#include "grader/Unit.hpp"

#include "grader/Halt.hpp"
#include "grader/text.hpp"

#include <algorithm>

namespace grader {
namespace {

const std::map<std::string, std::set<std::string>> valleyClasses{
    {"Dinosaur", {"row", "col", "move"}},
    {"Player", {"row", "col", "age", "isDead", "stand", "move", "shoot", "setDead"}},
    {"Valley",
     {"rows", "cols", "player", "dinosaurCount", "numDinosaursAt", "display", "addDinosaur",
      "addPlayer", "destroyDinosaur", "moveDinosaurs"}},
    {"Game", {"play"}}};

const std::map<std::string, std::set<std::string>> forestClasses{
    {"Dog", {"changeStrength", "die", "printDog", "won", "reset"}},
    {"Board",
     {"InitAll", "boardConfig", "printBoard", "addFood", "addTraps", "playGame", "moveDog"}}};

} // namespace

Unit::Unit(std::string path, std::string text)
    : file(std::move(path)), preprocessed(std::move(text)), tokens(tokensOf(preprocessed)),
      declarations(declarationsIn(tokens)) {}

std::optional<Declaration> Unit::definitionOf(const std::string& name) const {
    for (const Declaration& one : declarations) {
        if (one.hasBody && (one.has("class") || one.has("struct")) && one.head.size() > 1 &&
            one.head[1].text == name) {
            return one;
        }
    }
    return std::nullopt;
}

bool Unit::hasMain() const {
    return std::any_of(declarations.begin(), declarations.end(), [](const Declaration& one) {
        return one.hasBody && one.isFunction() && one.name().text == "main";
    });
}

const std::map<std::string, std::set<std::string>>& classesOf(Assignment assignment) {
    return assignment == Assignment::valley ? valleyClasses : forestClasses;
}

const Unit& homeOf(const std::string& name, const Units& units) {
    const Unit* home = nullptr;
    for (const Unit& unit : units) {
        const bool hasFunctions =
            findWords(unit.tokens, {name, "::", name, "("}) < unit.tokens.size();
        if (unit.definitionOf(name) && (home == nullptr || hasFunctions)) {
            home = &unit;
        }
    }
    if (home == nullptr) {
        throw NeedsLook("It has no class " + name + '.');
    }
    return *home;
}

Declaration definitionOf(const std::string& name, const Units& units) {
    return homeOf(name, units).definitionOf(name).value();
}

} // namespace grader
