#pragma once

#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

/// A game's question. It is done when the editor holds a whole line.
class Prompt final : public SceneWidget {
public:
    /// The question and the editor must outlive it.
    Prompt(Scene scene, const Question& question, LineEditor& editor)
        : SceneWidget(std::move(scene)), m_question(&question), m_editor(&editor) {}

    Canvas draw(WindowSize window, Look look) override;
    Flow press(const Key& key) override;
    bool isTyping() const override { return m_editor->mode() == InputMode::lines; }
    void paste(const Key& key) override;

private:
    const Question* m_question;
    LineEditor* m_editor;
};

} // namespace wilds
