#include "Valley.hpp"

#include <iostream>
#include <optional>
#include <random>

namespace {

bool isOn(const Valley* valley, Spot at) {
    return valley != nullptr && at.row >= 1 && at.row <= valley->rows() && at.col >= 1 &&
           at.col <= valley->cols();
}

std::optional<Spot> next(const Valley* valley, Spot at, int dir) {
    (dir < 2 ? at.row : at.col) += dir % 2 == 0 ? -1 : 1;
    return isOn(valley, at) ? std::optional(at) : std::nullopt;
}

} // namespace

int roll(int faces) {
    static std::mt19937 numbers(std::random_device{}());
    return std::uniform_int_distribution(1, faces)(numbers);
}

void insist(bool holds) {
    if (!holds) {
        std::cout << "That is out of range.\n";
        std::exit(1);
    }
}

Dinosaur::Dinosaur(Valley* vp, int r, int c) : m_valley(vp), m_at{r, c} {
    insist(isOn(vp, m_at));
}

void Dinosaur::move() {
    m_at = next(m_valley, m_at, roll(4) - 1).value_or(m_at);
}

Player::Player(Valley* vp, int r, int c) : m_valley(vp), m_at{r, c} {
    insist(isOn(vp, m_at));
}

void Player::move(int dir) {
    stand();
    m_at = next(m_valley, m_at, dir).value_or(m_at);
}

bool Player::shoot(int dir) {
    stand();
    for (auto at = next(m_valley, m_at, dir); at; at = next(m_valley, *at, dir)) {
        if (m_valley->numDinosaursAt(at->row, at->col) > 0) {
            return roll(3) == 1 && m_valley->destroyDinosaur(at->row, at->col);
        }
    }
    return false;
}
