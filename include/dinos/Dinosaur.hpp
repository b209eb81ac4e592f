#pragma once

#include "core/Grid.hpp"

class Valley;

class Dinosaur {
public:
    /// Ends the program if there is no valley or (r,c) is outside it.
    Dinosaur(Valley* vp, int r, int c);

    int row() const { return m_at.row; }
    int col() const { return m_at.col; }

    /// One step in a random direction, unless a wall is in the way.
    void move();

private:
    Valley* m_valley;
    wilds::Position m_at;
};
