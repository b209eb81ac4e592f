#include "dinos/Valley.hpp"

#include "dinos/Dinosaur.hpp"
#include "dinos/Narrator.hpp"
#include "dinos/Player.hpp"
#include "dinos/fatal.hpp"

using namespace wilds;
using namespace wilds::dinos;

Valley::Valley(int nRows, int nCols) : m_rows(nRows), m_cols(nCols) {
    if (nRows < 1 || nRows > MAXROWS || nCols < 1 || nCols > MAXCOLS) {
        fatal("***** Valley created with invalid size ", nRows, " by ", nCols, '!');
    }
}

// The unique_ptrs delete the player and the dinosaurs.
Valley::~Valley() = default;

void Valley::display(std::string msg) const {
    if (!isTextWanted()) {
        return; // a bot is playing, or the full screen draws the valley
    }
    std::string text;
    for (int r = 1; r <= rows(); ++r) {
        for (int c = 1; c <= cols(); ++c) {
            text += symbolAt(*this, {r, c});
        }
        text += '\n';
    }
    text += "\n\n";

    if (!msg.empty()) {
        text += msg + '\n';
    }
    // The assignment prints "dinosaurs" and "steps" even when the number is 1.
    text += "There are " + std::to_string(dinosaurCount()) + " dinosaurs remaining.\n";
    if (m_player == nullptr) {
        text += "There is no player.\n";
    } else {
        if (m_player->age() > 0) {
            text += "The player has lasted " + std::to_string(m_player->age()) + " steps.\n";
        }
        if (m_player->isDead()) {
            text += "The player is dead.\n";
        }
    }
    clearScreen();
    showText(text);
}

bool Valley::addDinosaur(int r, int c) {
    const Position square{r, c};
    if (!isInside(*this, square) || m_count == m_dinosaurs.size()) {
        return false;
    }
    m_dinosaurs[m_count] = std::make_unique<Dinosaur>(this, r, c);
    ++m_count;
    ++m_crowd[square];
    return true;
}

bool Valley::addPlayer(int r, int c) {
    if (!isInside(*this, {r, c}) || m_player != nullptr) {
        return false;
    }
    m_player = std::make_unique<Player>(this, r, c);
    return true;
}

bool Valley::destroyDinosaur(int r, int c) {
    const Position square{r, c};
    for (std::size_t i = 0; i < m_count; ++i) {
        if (m_dinosaurs[i]->row() == r && m_dinosaurs[i]->col() == c) {
            // The last dinosaur fills the gap. Do not change this: the dinosaurs draw their random
            // numbers in the order of the array, so a seed would give a different game.
            --m_count;
            m_dinosaurs[i].swap(m_dinosaurs[m_count]);
            m_dinosaurs[m_count].reset();
            --m_crowd[square];
            return true;
        }
    }
    return false;
}

bool Valley::moveDinosaurs() {
    m_crowd.fill(0); // each dinosaur is counted again where it ends up
    for (std::size_t i = 0; i < m_count; ++i) {
        Dinosaur& dinosaur = *m_dinosaurs[i];
        const Position from{dinosaur.row(), dinosaur.col()};
        dinosaur.move();
        const Position to{dinosaur.row(), dinosaur.col()};
        ++m_crowd[to];

        // A dinosaur catches the player only if it ends its move on the player's square.
        if (m_player != nullptr && to.row == m_player->row() && to.col == m_player->col()) {
            m_player->setDead();
            reportAttackFrom(from);
        }
    }
    return m_player != nullptr && !m_player->isDead();
}

char wilds::dinos::symbolAt(const Valley& valley, Position at) {
    const int count = valley.numDinosaursAt(at.row, at.col);
    const Player* player = valley.player();
    if (player != nullptr && player->row() == at.row && player->col() == at.col) {
        if (count > 0) {
            return '*';
        }
        return '@';
    }
    return symbolOfCrowd(count);
}
