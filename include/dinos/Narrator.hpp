#pragma once

#include "dinos/ValleyView.hpp"

namespace wilds::dinos {

/// Connects a game to whoever plays it: a person, a bot or a recording.
class Narrator {
public:
    /// Announces a new game. The valley must have a player, and outlive the narrator.
    explicit Narrator(const Valley& valley);

    /// Returns std::nullopt if the player quits.
    std::optional<Action> askForAction();

    /// Call once the game is won or lost.
    void announceResult();

private:
    ValleyView view();

    const Valley* m_valley;
    Deed m_deed;
};

/// Remembers where the dinosaur that caught the player came from, so that the screen can show it.
void reportAttackFrom(Position from);

} // namespace wilds::dinos
