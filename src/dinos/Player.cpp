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
    if (m_age < std::numeric_limits<int>::max()) {
        ++m_age;
    }
}

void Player::move(int dir) {
    stand();
    if (const auto way = fromCode(dir)) {
        m_at = boundsOf(*m_valley).step(m_at, *way);
    }
}

bool Player::shoot(int dir) {
    stand();
    const auto way = fromCode(dir);
    if (!way || randInt(1, shotsPerHit) != 1) {
        return false;
    }
    const auto target = targetIn(*m_valley, m_at, *way);
    return target && m_valley->destroyDinosaur(target->row, target->col);
}

void Player::setDead() {
    m_dead = true;
}
