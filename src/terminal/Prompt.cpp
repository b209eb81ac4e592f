#include "terminal/Prompt.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {

Canvas Prompt::draw(WindowSize window, Look look) {
    Scene scene = m_scene;
    scene.typed = m_editor->echo();
    return drawScene(std::move(scene), window, look);
}

Flow Prompt::press(const Key& key) {
    const LineEditor::Result result = m_editor->press(key, *m_question);
    if (result == LineEditor::Result::unbound) {
        const auto keys = mapped(m_editor->keymap().rowsAt(*m_question), &HelpRow::name);
        const bool few = keys.size() == m_question->choices.size();
        m_scene.message = isTyping() ? std::string(m_question->accepted)
                                     : "That key does nothing here. Press " +
                                           (few ? listed(keys, "or") + '.' : "? for help.");
    }
    return result == LineEditor::Result::entered ? Flow::done : Flow::stay;
}

void Prompt::paste(const Key& key) {
    if (isTyping()) {
        m_editor->press(key, *m_question);
    } else {
        m_scene.message = "Pasted text plays no moves.";
    }
}

} // namespace wilds
