#pragma once

#include "dogforest/rules.hpp"

namespace wilds::dogforest {

enum class LevelQuestion : std::uint8_t { everyRound, laterRounds, never };

struct Setup {
    Level level = Level::easy;
    LevelQuestion levelQuestion = LevelQuestion::everyRound;
    bool debug = false; ///< shows the traps
    bool fair = false;  ///< deals only forests that have a sureRoute
};

} // namespace wilds::dogforest
