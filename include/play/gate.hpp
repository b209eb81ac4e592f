#pragma once

// A daily game has only one attempt that counts. Whatever would forfeit it passes through here, and
// a person is asked first.

#include "play/Match.hpp"

namespace wilds {

/// Whether the game in progress may have the help that `question` offers.
bool allowsHelp(const Match& match, const std::string& question, const View* view);

struct Admission {
    bool granted = true;
    std::filesystem::path instead{}; ///< a saved game that the player would rather go on with
};

/// For a match with no move yet. It may be a second attempt at its deal, or a first one that cannot
/// count. A branch is one that goes on from a review.
Admission admit(const Match& match, bool isBranch);

/// The open game that advice on a saved one would help, and that still counts. It is the saved game
/// itself, or the player's own attempt at its deal.
std::optional<Deal> dealAtStake(const VerifiedGame& game, Games games);

/// Whether a review may show better moves, which makes that open game assisted.
bool allowsAdvice(const Context& context, const GameEntry& game, const Deal& atStake);

} // namespace wilds
