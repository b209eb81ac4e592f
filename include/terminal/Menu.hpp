#pragma once

#include "terminal/Widget.hpp"

#include <functional>

namespace wilds {

struct Menu {
    /// One without a label is a gap between the others.
    struct Item {
        std::string name; ///< what can be typed; it may be empty if there is a number
        std::string label;
        std::string detail{};
        std::function<void()> action{};
        /// Wordings of the detail for a narrow window. Without any, its last clauses are dropped.
        std::vector<std::string> briefer{};
        std::string number{};
        bool adjustable = false; ///< Left and Right choose it too
        bool isPending = false;  ///< it is one of the day's, and still to be played
        /// The end of its detail, if that takes a while to work out. It is asked for only when
        /// shown.
        std::function<std::string()> lateDetail = [] { return std::string(); };
    };

    std::string title;
    std::string corner{}; ///< at the right of the title; a narrow window drops its last clauses
    std::vector<Item> items{};
    std::string notice{};
    std::size_t cursor = 0;
    int step = 0;                   ///< -1 if Left chose the item, and 1 if Right did
    std::string question = "Which"; ///< where it is asked in a line
    std::string asking{};           ///< a prompt for text, in place of a choice
    /// The home screen has a banner where there is room, and Escape does not leave it.
    bool isHome = false;
    /// If it is set, it is asked from time to time, and the menu is done once it says so.
    std::function<bool()> isOutdated{};

    /// Adds an item, with its place as its number.
    void addNumbered(Item item);

    /// The item whose number, name or label that is, in any case, or the only one whose label
    /// begins so.
    std::optional<std::size_t> find(std::string_view text) const;

    /// The columns that the widest label with a detail takes.
    int labelWidth() const;
};

/// A menu on the full screen. It is done when an item is chosen, or another line is entered.
class MenuWidget final : public Widget {
public:
    /// It moves the cursor of the menu, which must outlive it.
    explicit MenuWidget(Menu& menu) : m_menu(&menu) { menu.step = 0; }

    Canvas draw(WindowSize window, Look look) override;
    Flow press(const Key& key) override;
    bool isTyping() const override { return !typed.empty() || !m_menu->asking.empty(); }
    void paste(const Key& key) override;
    Flow click(Position at) override;
    std::optional<std::chrono::milliseconds> patience() const override;
    Flow tick() override { return m_menu->isOutdated() ? Flow::done : Flow::stay; }

    std::string typed;

private:
    Menu* m_menu;
    // As it was last drawn.
    std::vector<std::size_t> m_shown; ///< the items, from the top
    std::vector<Bounds> m_texts;      ///< where each of them has its words, on the canvas
    Position m_corner;                ///< of the canvas in the window
};

inline constexpr WindowSize leastBanner{4, 36};

/// The program's name across the top rows, with as many of its creatures as there is room for.
void drawBanner(Canvas& canvas);

} // namespace wilds
