#pragma once

#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"

namespace wilds {

/// A few choices beside the board. No other key or line dismisses it, so a move that is still held
/// down cannot.
class Card final : public SceneWidget {
public:
    /// Each choice is made by its text, or by one of its keys. One with no keys is not offered. Any
    /// prompt that the scene has is preferred to those that name them.
    Card(Scene scene, std::vector<KeyBinding> choices, InputMode mode);

    Flow press(const Key& key) override;
    bool isTyping() const override { return m_mode == InputMode::lines; }
    void paste(const Key& key) override;

    /// The place of the choice that was made.
    std::size_t chosen() const { return m_chosen; }

private:
    std::vector<KeyBinding> m_choices;
    InputMode m_mode;
    std::size_t m_chosen = 0;
};

} // namespace wilds
