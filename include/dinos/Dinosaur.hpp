#pragma once

#include "core/Grid.hpp"

class Valley;

/// One dinosaur. It knows its square, and the valley that it is in.
class Dinosaur {
public:
    /// Ends the program if `vp` is null, or if (r,c) is outside the valley.
    Dinosaur(Valley* vp, int r, int c);

    int row() const { return m_at.row; }
    int col() const { return m_at.col; }

    /// Takes one step in a random direction. If a wall is in the way, the dinosaur does not move.
    void move();

private:
    Valley* m_valley; ///< the dinosaur does not own it
    wilds::Position m_at;
};
