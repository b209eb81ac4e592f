#pragma once

#include "core/Dice.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace wilds {

using Day = std::chrono::sys_days;

/// One of a game's own options with its value, such as "rows" and "15". A switch has no value.
struct DealParameter {
    std::string name;
    std::string value{};
    bool isLabel = false; ///< free text that changes nothing in the game
};

/// All that it takes to start the same game again. A forest round is one game.
struct Deal {
    std::string game;
    std::vector<DealParameter> parameters;
    Seed seed = 0;

    std::optional<Day> day{}; ///< of a daily game
    bool practice = false;    ///< it was known when this game began
    std::string bot{};        ///< the name of the one that began this game, if one did

    /// Null if there is no such parameter.
    const DealParameter* find(std::string_view name) const {
        for (const DealParameter& parameter : parameters) {
            if (parameter.name == name) {
                return &parameter;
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
