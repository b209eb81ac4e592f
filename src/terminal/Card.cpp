#include "terminal/Card.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

#include <utility>

namespace wilds {

Card::Card(Scene scene, std::vector<KeyBinding> choices, InputMode mode)
    : SceneWidget(std::move(scene)), m_choices(std::move(choices)), m_mode(mode) {
    std::vector<HelpRow> brief;
    std::vector<std::string> words;
    for (const KeyBinding& choice : m_choices) {
        if (choice.keys.empty()) {
            continue;
        }
        brief.push_back({nameOfKey(choice.keys[0]), std::string(choice.text)});
        words.emplace_back(choice.text);
        m_scene.controls.push_back(
            {isTyping() ? words.back() : brief.back().name, std::string(choice.meaning)});
    }
    if (isTyping()) {
        m_scene.keyPrompts.push_back("Type " + listed(words, "or") + ": ");
    }
    append(m_scene.keyPrompts, promptsNaming(brief));
}

Flow Card::press(const Key& key) {
    const bool isLoneTab = key.kind == Key::Kind::tab && m_scene.typed.empty();
    if (isTyping() && key.kind != Key::Kind::enter && !isLoneTab) {
        editLine(m_scene.typed, key);
        return Flow::stay;
    }
    const std::string line = lowered(trimmed(std::exchange(m_scene.typed, {})));
    for (m_chosen = 0; m_chosen < m_choices.size(); ++m_chosen) {
        const KeyBinding& choice = m_choices[m_chosen];
        if (key.isAnyOf(choice.keys) ||
            (!line.empty() && (line == choice.text || line == choice.keys.substr(0, 1)))) {
            return Flow::done;
        }
    }
    if (line == "q" || line == "quit") {
        return Flow::quit;
    }
    if (isTyping()) {
        m_scene.message = "That is none of the choices.";
    }
    return Flow::stay;
}

void Card::paste(const Key& key) {
    if (isTyping()) {
        editLine(m_scene.typed, key);
    }
}

} // namespace wilds
