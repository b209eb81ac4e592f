#pragma once

// Between a Board and whoever plays it: a person, a bot or a recording. Each question gives
// nothing if the player quits.

#include "dogforest/ForestView.hpp"
#include "dogforest/Setup.hpp"

namespace wilds::dogforest {

/// An empty answer means `usual`.
std::optional<Level> askForLevel(Level usual);

/// Once there is an answer, it clears the screen for the turn.
std::optional<Direction> askForMove(const ForestView& view);

enum class AtWall : std::uint8_t { knockDown, leaveStanding };

std::optional<AtWall> askAboutWall(const ForestView& view);

/// On yes, this also gives the next round its own seed.
bool askToPlayAgain();

void announceRound(const Setup& setup, const std::string& name);
void announceResult(const ForestView& view, bool won);
void sayGoodbye();

/// The level of 'e', 'm' or 'h'. Any other letter means easy.
Level levelOf(char letter);

} // namespace wilds::dogforest
