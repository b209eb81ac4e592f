#pragma once

// What a user needs to write a bot for this game, and to record its games.

#include "core/Bot.hpp"
#include "dogforest/Sight.hpp"
#include "recording/recordGame.hpp"

namespace wilds::dogforest {

/// What `view`, which must be of a forest, shows.
const Sight& sightOf(const View& view);

/// The base of a bot for the forest. It knocks down every wall that it walks into.
class ForestBot : public Bot {
public:
    virtual Direction choose(const Sight& sight) = 0;

    Answer answer(const Question& /*question*/, const View& view) final {
        const Sight& sight = sightOf(view);
        return sight.wall ? yes : answerFor(choose(sight));
    }
};

/// Whether a step that forestBounds.step leads to `to` would leave the dog where it is.
bool isBlocked(const Sight& sight, Position to);

/// The first step of `route`. If the dog is too weak for that, a step that it can take.
Direction stepAlong(const std::vector<Position>& route, const Sight& sight);

/// Takes the cheapest path to the exit, and eats only what lies on it.
class CarefulBot final : public ForestBot {
public:
    Direction choose(const Sight& sight) override;
};

} // namespace wilds::dogforest
