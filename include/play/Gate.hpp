#pragma once

#include "play/Context.hpp"
#include "recording/SavedGame.hpp"

namespace wilds {

/// A daily game has only one attempt that counts. Whatever would forfeit it passes through here,
/// and a person is asked first.
class Gate {
public:
    /// What is to become of a game that has been dealt.
    struct Admission {
        bool granted = true;
        std::filesystem::path instead{}; ///< a saved game that the player would rather go on with
    };

    /// Both must outlive the gate.
    Gate(const Context& context, Console& console) : m_context(&context), m_console(&console) {}

    /// Whether the game in progress may have the help that `question` offers.
    bool allowsHelp(const PlayedGame& game, const std::string& question, const View* view) const;

    /// For a game with no move yet. It may be a second attempt at its deal, or a first one that
    /// cannot count. Only an ordinary start, which is no branch from a review, may become a resume.
    Admission admit(const PlayedGame& game, bool isForShelf, bool mayResume) const;

private:
    const Context* m_context;
    Console* m_console;
};

/// The open game that advice on a saved one would help, and that still counts. It is the saved game
/// itself, or the player's own attempt at its deal.
std::optional<Deal> dealAtStake(const SavedGame& game, Games games);

/// Whether a review may show better moves, which makes that open game assisted.
bool allowsAdvice(const Context& context, const GameEntry& game, const Deal& atStake);

} // namespace wilds
