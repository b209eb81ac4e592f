#include "terminal/Prompt.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {

Canvas Prompt::draw(WindowSize window, Look look) {
    Scene scene = m_scene;
    scene.typed = m_editor->echo();
    if (m_repeat != Repeat::tooSoon) {
        scene.message = trimmed(
            concat(scene.message, ' ', capitalized(nameOf(*stepAsked())), " again means yes."));
    }
    return drawScene(std::move(scene), window, look);
}

std::optional<Direction> Prompt::stepAsked() const {
    return m_scene.frame ? m_scene.frame->stepAsked : std::nullopt;
}

std::optional<std::chrono::milliseconds> Prompt::patience() const {
    // By default, a held key starts to repeat within 660 ms, and then comes every 30 to 90.
    constexpr std::chrono::milliseconds beforeRepeating{750};
    constexpr std::chrono::milliseconds betweenRepeats{200};
    if (!stepAsked() || m_repeat == Repeat::allowed) {
        return SceneWidget::patience();
    }
    return m_repeat == Repeat::tooSoon ? beforeRepeating : betweenRepeats;
}

Flow Prompt::tick() {
    if (m_repeat == Repeat::made) {
        m_editor->start(std::string(m_question->nameOf(yes)));
        return Flow::done;
    }
    m_repeat = stepAsked() ? Repeat::allowed : Repeat::tooSoon;
    return SceneWidget::tick();
}

Flow Prompt::press(const Key& key) {
    const bool again = stepAsked() && m_editor->stepOf(key) == stepAsked();
    m_repeat = again && m_repeat == Repeat::allowed ? Repeat::made : Repeat::tooSoon;
    if (again) {
        return Flow::stay;
    }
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
