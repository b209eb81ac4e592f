#pragma once

#include "creatures.hpp"

#include <algorithm>
#include <iostream>
#include <list>
#include <memory>
#include <string>

constexpr int MAXDINOSAURS = 170;

class Valley {
public:
    Valley(int nRows, int nCols) : m_size{nRows, nCols} {
        insist(nRows >= 1 && nRows <= 20 && nCols >= 1 && nCols <= 40);
    }
    int rows() const { return m_size.row; }
    int cols() const { return m_size.col; }
    Player* player() const { return m_player.get(); }
    int dinosaurCount() const { return static_cast<int>(m_herd.size()); }
    int numDinosaursAt(int r, int c) const {
        return static_cast<int>(std::count_if(m_herd.begin(), m_herd.end(), At{r, c}));
    }

    void display(const std::string& msg) const {
        std::cout << "\x1B[2J\x1B[H";
        for (int r = 1; r <= rows(); ++r) {
            for (int c = 1; c <= cols(); ++c) {
                const int count = std::min(numDinosaursAt(r, c), 9);
                std::cout << (m_player && At{r, c}(*m_player) ? "@*"[std::min(count, 1)]
                                                              : ".D23456789"[count]);
            }
            std::cout << '\n';
        }
        std::cout << "\n\n"
                  << msg << (msg.empty() ? "" : "\n") << "There are " << dinosaurCount()
                  << " dinosaurs remaining.\n";
        if (!m_player) {
            std::cout << "There is no player.\n";
        } else if (m_player->age() > 0) {
            std::cout << "The player has lasted " << m_player->age() << " steps.\n"
                      << (m_player->isDead() ? "The player is dead.\n" : "");
        }
    }

    bool addDinosaur(int r, int c) {
        if (dinosaurCount() == MAXDINOSAURS) {
            return false;
        }
        m_herd.emplace_back(this, r, c);
        return true;
    }

    bool addPlayer(int r, int c) {
        if (m_player) {
            return false;
        }
        m_player = std::make_unique<Player>(this, r, c);
        return true;
    }

    bool destroyDinosaur(int r, int c) {
        const auto found = std::find_if(m_herd.begin(), m_herd.end(), At{r, c});
        if (found == m_herd.end()) {
            return false;
        }
        m_herd.erase(found);
        return true;
    }

    bool moveDinosaurs() {
        for (Dinosaur& dinosaur : m_herd) {
            dinosaur.move();
        }
        if (numDinosaursAt(m_player->row(), m_player->col()) > 0) {
            m_player->setDead();
        }
        return !m_player->isDead();
    }

private:
    struct At {
        int r, c;

        template <typename Creature>
        bool operator()(const Creature& creature) const {
            return creature.row() == r && creature.col() == c;
        }
    };

    Spot m_size;
    std::unique_ptr<Player> m_player;
    std::list<Dinosaur> m_herd;
};
