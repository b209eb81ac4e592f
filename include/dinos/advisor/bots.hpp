#pragma once

// What a user needs to write a bot for this game, and to record its games.

#include "core/Bot.hpp"
#include "dinos/odds.hpp"
#include "recording/recordGame.hpp"

namespace wilds::dinos {

/// What `view`, which must be of a valley, shows.
Field fieldOf(const View& view);

/// The base of a bot for the valley.
class ValleyBot : public Bot {
public:
    virtual Action choose(const Field& field) = 0;

    Answer answer(const Question& /*question*/, const View& view) final {
        return answerFor(choose(fieldOf(view)));
    }
};

/// The action of the highest value. Among equals, a shot at the nearest dinosaur, or else a
/// square in line with one.
Action bestOf(const PerAction& values, const Field& field);

/// While staying is perfectly safe: a shot at the nearest dinosaur in line, or else a stand.
/// Nothing when there is a threat, or no dinosaur.
std::optional<Action> huntingAction(const Field& field);

/// Takes the least risk this turn, and looks no further.
class CarefulBot final : public ValleyBot {
public:
    Action choose(const Field& field) override;
};

} // namespace wilds::dinos
