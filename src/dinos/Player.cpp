#include "dinos/Player.hpp"

#include "dinos/Valley.hpp"
#include "dinos/fatal.hpp"

using namespace wilds;
using namespace wilds::dinos;

Player::Player(Valley* vp, int r, int c) : m_valley(vp), m_at{r, c} {
    if (vp == nullptr) {
        fatal("***** The player must be created in some Valley!");
    }
    if (!isInside(*vp, m_at)) {
        fatal("**** Player created with invalid coordinates (", r, ',', c, ")!");
    }
}

void Player::stand() {
    growOlder();
}

void Player::move(int dir) {
    growOlder();
    const Position next = nextSquare(m_at, dir);
    // The player cannot step into a wall, but may step onto a dinosaur.
    if (isInside(*m_valley, next)) {
        m_at = next;
    }
}

bool Player::shoot(int dir) {
    growOlder();
    const std::optional<Direction> way = fromCode(dir);
    if (!way) {
        return false; // dir is not UP, DOWN, LEFT or RIGHT
    }
    // We draw a random number for every shot, even if no dinosaur is in line.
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
    m_age = safeSum(m_age, 1);
}
