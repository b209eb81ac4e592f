#pragma once

// A correct valley in several files, in C++17, with no new or delete of its own.

class Valley;

struct Spot {
    int row;
    int col;
};

int roll(int faces);
void insist(bool holds);

class Dinosaur {
public:
    Dinosaur(Valley* vp, int r, int c);
    int row() const { return m_at.row; }
    int col() const { return m_at.col; }
    void move();

private:
    Valley* m_valley;
    Spot m_at;
};

class Player {
public:
    Player(Valley* vp, int r, int c);
    int row() const { return m_at.row; }
    int col() const { return m_at.col; }
    int age() const { return m_age; }
    bool isDead() const { return m_dead; }
    void stand() { ++m_age; }
    void move(int dir);
    bool shoot(int dir);
    void setDead() { m_dead = true; }

private:
    Valley* m_valley;
    Spot m_at;
    int m_age = 0;
    bool m_dead = false;
};
