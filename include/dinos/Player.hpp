#pragma once

#include "core/Grid.hpp"
#include "dinos/globals.hpp"

class Valley;

/// The player. Its age is the number of turns that it has played.
class Player {
public:
    /// Ends the program if `vp` is null, or if (r,c) is outside the valley.
    Player(Valley* vp, int r, int c);

    int row() const { return m_at.row; }
    int col() const { return m_at.col; }
    int age() const { return m_age; }
    bool isDead() const { return m_dead; }

    // Each of these three adds 1 to the age. `dir` is UP, DOWN, LEFT or RIGHT. If it is any other
    // number, only the age changes.
    void stand();
    void move(int dir);
    /// Returns true if the shot removed a dinosaur.
    bool shoot(int dir);

    void setDead();

private:
    void growOlder();

    Valley* m_valley; ///< the player does not own it
    wilds::Position m_at;
    int m_age = 0;
    bool m_dead = false;
};
