#include "catalog/Keymap.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

// Each is in the order of Direction: up, down, left, right.
constexpr std::array<std::string_view, 3> keysetLetters{"udlr", "kjhl", "wsad"};
constexpr std::string_view numberPad = "8246";

/// As each keyset's players say it.
constexpr std::array<std::string_view, 3> keysetNames{"udlr", "hjkl", "wasd"};

bool takesDirections(const Question& question, std::string_view prefix = "") {
    return question.match(concat(prefix, letterOf(Direction::up))).has_value();
}

bool aims(const KeyBinding& binding) {
    return binding.kind == KeyBinding::Kind::aim;
}

bool worksAt(const KeyBinding& binding, const Question& question) {
    if (aims(binding)) {
        return takesDirections(question, binding.text);
    }
    return binding.kind == KeyBinding::Kind::command || question.match(binding.text);
}

} // namespace

std::optional<Direction> Keymap::directionOf(char key) const {
    for (const Direction way : directions) {
        if (key == keysetLetters[indexOf(m_keyset)][indexOf(way)] ||
            key == numberPad[indexOf(way)]) {
            return way;
        }
    }
    return std::nullopt;
}

const KeyBinding* Keymap::bindingOf(char key, const Question& question) const {
    const auto fits = [&](const KeyBinding& binding) {
        return contains(binding.keys, key) && worksAt(binding, question);
    };
    const KeyBinding* own = firstWhere(m_bindings, fits);
    return own != nullptr ? own : firstWhere(sharedKeys, fits);
}

std::vector<KeyBinding> Keymap::commands() const {
    std::vector<KeyBinding> found(m_bindings.begin(), m_bindings.end());
    std::erase_if(found,
                  [](const KeyBinding& one) { return one.kind != KeyBinding::Kind::command; });
    return found;
}

std::string Keymap::keysFor(std::string_view command) const {
    const auto types = [&](const KeyBinding& binding) { return binding.text == command; };
    return keysFor(*firstWhere(m_bindings, types), true);
}

std::string_view Keymap::aimText() const {
    const KeyBinding* aim = firstWhere(m_bindings, aims);
    return aim != nullptr ? aim->text : "";
}

std::string Keymap::stepKeys() const {
    return concat("arrows, ", keysetNames[indexOf(m_keyset)]);
}

std::string Keymap::keysFor(const KeyBinding& binding, bool withSteps) const {
    std::string keys(binding.keys);
    std::erase_if(keys, [&](char key) { return withSteps && directionOf(key); });
    return keys;
}

std::vector<HelpRow> Keymap::answersTo(const Question& question) const {
    std::vector<HelpRow> rows;
    if (takesDirections(question)) {
        rows.push_back({stepKeys(), "step"});
    }
    for (const KeyBinding& binding : m_bindings) {
        if (binding.kind != KeyBinding::Kind::command && worksAt(binding, question)) {
            const std::string key = nameOfKey(keysFor(binding, takesDirections(question)).front());
            rows.push_back(
                {aims(binding) ? key + " then arrow" : key, std::string(binding.meaning)});
        }
    }
    return rows;
}

std::vector<HelpRow> Keymap::rowsAt(const Question& question) const {
    std::vector<HelpRow> rows = answersTo(question);
    for (const KeyBinding& binding : commands()) {
        rows.push_back({nameOfKey(keysFor(binding, true).front()), std::string(binding.meaning)});
    }
    return rows;
}

std::vector<HelpRow> Keymap::allRows() const {
    return rowsOf(allBindings());
}

std::vector<HelpRow> Keymap::allRowsAt(const Question& question,
                                       const std::vector<HelpRow>& commands) const {
    std::vector<KeyBinding> working;
    for (KeyBinding binding : allBindings()) {
        const HelpRow* command =
            firstWhere(commands, [&](const HelpRow& one) { return one.name == binding.text; });
        if (command != nullptr) {
            binding.meaning = command->meaning;
            working.push_back(binding);
        } else if (binding.kind != KeyBinding::Kind::command && worksAt(binding, question)) {
            working.push_back(binding);
        }
    }
    return rowsOf(working);
}

std::vector<KeyBinding> Keymap::allBindings() const {
    std::vector<KeyBinding> bindings(m_bindings.begin(), m_bindings.end());
    bindings.insert(bindings.end(), sharedKeys.begin(), sharedKeys.end());
    return bindings;
}

std::vector<HelpRow> Keymap::rowsOf(const std::vector<KeyBinding>& bindings) const {
    std::vector<HelpRow> rows{{stepKeys(), "step; so does the number pad"}};
    for (const KeyBinding& binding : bindings) {
        const bool atMoves = binding.kind != KeyBinding::Kind::answer;
        rows.push_back({listed(mapped(keysFor(binding, atMoves), nameOfKey), "or"),
                        std::string(binding.meaning)});
        if (aims(binding)) {
            rows.back().meaning += ", with a direction next; or try Shift and an arrow";
        }
    }
    rows.back().name += " or Ctrl-D";
    return rows;
}

std::string nameOfKey(char key) {
    if (key == ' ') {
        return "Space";
    }
    return key == '\t' ? "Tab" : std::string(1, key);
}

} // namespace wilds
