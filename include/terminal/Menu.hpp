#pragma once

#include "terminal/Widget.hpp"

#include <functional>

namespace wilds {

struct Menu {
    struct Item {
        std::string number; ///< may be empty
        std::string name;   ///< what can be typed; with neither, it is only a line of text
        std::string label;
        std::string detail{};
        std::function<void()> action{};

        bool isChoice() const { return !name.empty() || !number.empty(); }
    };

    std::string title;
    std::string corner{}; ///< at the right of the title
    std::vector<Item> items{};
    std::string notice{};
    std::size_t cursor = 0;
    std::string question = "Which"; ///< where it is asked in a line

    /// The item whose number, name or label that is, in any case.
    std::optional<std::size_t> find(std::string_view text) const;

    /// The columns that the widest number and the widest label take.
    std::pair<int, int> widths() const;
};

/// A menu on the full screen. It is done when an item is chosen, or another line is entered.
class MenuWidget final : public Widget {
public:
    /// It moves the cursor of the menu, which must outlive it.
    explicit MenuWidget(Menu& menu) : m_menu(&menu) {}

    Canvas draw(WindowSize window, Look look) override;
    Flow press(const Key& key) override;
    bool isTyping() const override { return !typed.empty(); }
    void paste(const Key& key) override;

    std::string typed;

private:
    Menu* m_menu;
};

} // namespace wilds
