#pragma once

#include "core/Dice.hpp"

#include <string>
#include <vector>

namespace wilds {

/// An option as the command line spells it, without the dashes. A switch has no value.
struct Setting {
    std::string name;
    std::string value{};
    bool isLabel = false; ///< free text that changes nothing in the game
};

/// All that it takes to start the same game again. A forest round is one game.
struct Deal {
    std::string game;
    std::vector<Setting> settings;
    Seed seed = 0;

    /// Null if there is no such setting.
    const Setting* find(std::string_view name) const {
        for (const Setting& setting : settings) {
            if (setting.name == name) {
                return &setting;
            }
        }
        return nullptr;
    }
};

struct Outcome {
    bool won = false;
    int turns = 0;
    int left = 0; ///< dinosaurs, or strength

    bool operator==(const Outcome&) const = default;
};

} // namespace wilds
