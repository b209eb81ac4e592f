#pragma once

#include "core/Deal.hpp"
#include "dogforest/rules.hpp"

#include <string>

namespace wilds::dogforest {

enum class LevelQuestion : std::uint8_t { everyRound, laterRounds, never };

struct Setup {
    Level level = Level::easy;
    LevelQuestion levelQuestion = LevelQuestion::everyRound;
    std::string name{defaultName};
    bool debug = false; ///< shows the traps
    bool fair = false;  ///< deals only forests that have a sureRoute
};

Deal dealOf(const Setup& setup, Seed seed);

} // namespace wilds::dogforest
