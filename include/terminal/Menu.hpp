#pragma once

#include "terminal/Screen.hpp"

namespace wilds {

struct Menu {
    struct Item {
        std::string number; ///< may be empty
        std::string name;   ///< what can be typed; with neither, it is only a line of text
        std::string label;
        std::string detail{};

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

/// What the user chose in a menu, or typed instead.
struct Pick {
    std::optional<std::size_t> item;
    std::string text{};
};

Canvas drawMenu(const Menu& menu, std::string_view typed, WindowSize window, Look look);

/// Nothing if the user leaves. It moves the menu's cursor.
std::optional<Pick> pickFrom(Menu& menu, Screen& screen);

} // namespace wilds
