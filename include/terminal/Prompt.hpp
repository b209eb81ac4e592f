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
    std::optional<std::chrono::milliseconds> patience() const override;
    Flow tick() override;

private:
    /// A step that raised a question says yes to it when it is made again. A terminal does not tell
    /// us that a key is held down, so that step must come alone, between two silences.
    enum class Repeat : std::uint8_t { tooSoon, allowed, made };

    std::optional<Direction> stepAsked() const;

    Repeat m_repeat = Repeat::tooSoon;
    const Question* m_question;
    LineEditor* m_editor;
};

} // namespace wilds
