#pragma once

#include "play/Analysis.hpp"

namespace wilds {

enum class Report : std::uint8_t { withBoards, sentencesOnly };

/// The review as text, in the order of play.
std::string reportOn(const PlayedGame& game, Report style);

} // namespace wilds
