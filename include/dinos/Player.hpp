#pragma once

#include "core/Grid.hpp"
#include "dinos/globals.hpp"

class Valley;

class Player {
public:
    /// Ends the program if there is no valley or (r,c) is outside it.
    Player(Valley* vp, int r, int c);

    int row() const { return m_at.row; }
    int col() const { return m_at.col; }
    int age() const { return m_age; }
    bool isDead() const { return m_dead; }

    // Each action adds 1 to the age. With an invalid direction, that is all it does.
    void stand();
    void move(int dir);
    /// True if the shot removed a dinosaur.
    bool shoot(int dir);

    void setDead();

private:
    void growOlder();

    Valley* m_valley;
    wilds::Position m_at;
    int m_age = 0;
    bool m_dead = false;
};
