#pragma once

#include "core/Dice.hpp"
#include "core/Question.hpp"

namespace wilds {

class View;

/// A game that a bot has not won after this many turns counts as not won.
inline constexpr int botTurnLimit = 20'000;

/// Plays from what a player sees.
class Bot {
public:
    virtual ~Bot() = default;

    /// A new game. A bot that needs chance seeds its own dice from `luck`, which is not the game's
    /// seed but follows from it.
    virtual void begin(Seed /*luck*/) {}

    virtual Answer answer(const Question& question, const View& view) = 0;
};

constexpr Seed luckFor(Seed game) {
    return scramble(~game);
}

/// Gives each answer equally often, in any game.
class RandomBot final : public Bot {
public:
    void begin(Seed luck) override { m_dice = Dice(luck); }

    Answer answer(const Question& question, const View& /*view*/) override {
        return static_cast<Answer>(m_dice.roll(0, static_cast<int>(question.choices.size()) - 1));
    }

private:
    Dice m_dice{0};
};

} // namespace wilds
