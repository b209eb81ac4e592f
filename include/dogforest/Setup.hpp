#pragma once

#include "dogforest/rules.hpp"

namespace wilds::dogforest {

enum class LevelQuestion : std::uint8_t { everyRound, laterRounds, never };

/// The options of a Board.
struct Setup {
    Level level = Level::easy;
    LevelQuestion levelQuestion = LevelQuestion::everyRound;
    bool debug = false; ///< shows the traps
    bool fair = false;  ///< deals only forests that can be won with the worst luck
};

} // namespace wilds::dogforest
