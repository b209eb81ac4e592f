#pragma once

#include "play/Analysis.hpp"

namespace wilds {

enum class Report : std::uint8_t { withBoards, sentencesOnly };

/// The review as text, in the order of play. `allowsAdvice` is asked before any better move is
/// given.
std::string reportOn(
    const PlayedGame& game, Report style,
    const std::function<bool()>& allowsAdvice = [] { return true; });

} // namespace wilds
