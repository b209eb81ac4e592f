#pragma once

#include "core/Console.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Widget.hpp"

namespace wilds {

/// A page of text, a windowful at a time. Any key that does not turn the page closes it.
class Pager final : public Widget {
public:
    /// With InputMode::lines, a letter that closes the page is added to `typed`.
    explicit Pager(Page page, InputMode mode = InputMode::keys)
        : m_page(std::move(page)), m_mode(mode) {}

    Canvas draw(WindowSize window, Look look) override;
    Flow press(const Key& key) override;
    bool isTyping() const override { return m_mode == InputMode::lines; }
    std::optional<std::chrono::milliseconds> patience() const override;
    Flow tick() override;

    std::string typed;

private:
    Page m_page;
    bool m_isWhole = false;
    InputMode m_mode;
    std::size_t m_part = 0;
    std::size_t m_parts = 1; ///< in the window that it was last drawn in
};

} // namespace wilds
