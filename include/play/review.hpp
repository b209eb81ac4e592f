#pragma once

#include "play/Analysis.hpp"
#include "terminal/Screen.hpp"

namespace wilds {

enum class Opening : std::uint8_t { playing, atWorstMistake };

/// The viewer of a game, with its review if it has an advisor. If the player wants to play on from
/// some position, this returns the number of answers before that.
std::optional<std::size_t> view(Screen& screen, const PlayedGame& game, Opening opening);

enum class Report : std::uint8_t { withBoards, sentencesOnly };

/// The review as text, in the order of play.
std::string reportOn(const PlayedGame& game, Report style);

} // namespace wilds
