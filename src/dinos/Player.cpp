#include "dinos/Player.hpp"

#include "dinos/Valley.hpp"
#include "dinos/fatal.hpp"

#include <limits>

using namespace wilds;
using namespace wilds::dinos;

Player::Player(Valley* vp, int r, int c) : m_valley(vp), m_at{r, c} {
    if (vp == nullptr) {
        fatal("***** The player must be created in some Valley!");
    }
    if (!boundsOf(*vp).contains(m_at)) {
        fatal("**** Player created with invalid coordinates (", r, ',', c, ")!");
    }
}

void Player::stand() {
    growOlder();
}

void Player::move(int dir) {
    growOlder();
    const std::optional<Direction> way = fromCode(dir);
    if (!way) {
        return;
    }
    // A step into a wall goes nowhere. A step onto a dinosaur is allowed.
    m_at = boundsOf(*m_valley).step(m_at, *way);
}

bool Player::shoot(int dir) {
    growOlder();
    const std::optional<Direction> way = fromCode(dir);
    if (!way) {
        return false;
    }
    // The die is rolled for every shot, even with nothing in line.
    if (randInt(1, shotsPerHit) != 1) {
        return false;
    }
    const std::optional<Position> target = targetIn(*m_valley, m_at, *way);
    if (!target) {
        return false;
    }
    return m_valley->destroyDinosaur(target->row, target->col);
}

void Player::setDead() {
    m_dead = true;
}

void Player::growOlder() {
    // An int must never overflow, however long the game goes on.
    if (m_age < std::numeric_limits<int>::max()) {
        ++m_age;
    }
}
