#pragma once

#include "dinos/rules.hpp"

#include <array>
#include <memory>
#include <string>

class Dinosaur;
class Player;

/// The walled grid, which owns the player and the dinosaurs. Row 1, column 1 is the top left.
/// They point back at it, so it can be neither copied nor moved.
class Valley {
public:
    /// Ends the program if the size is outside 1..MAXROWS by 1..MAXCOLS.
    Valley(int nRows, int nCols);
    ~Valley();

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    /// Null until a player is added.
    Player* player() const { return m_player.get(); }
    int dinosaurCount() const { return static_cast<int>(m_count); }
    /// 0 off the grid.
    int numDinosaursAt(int r, int c) const {
        if (!bounds().contains({r, c})) {
            return 0;
        }
        return m_crowd[{r, c}];
    }
    /// Clears the screen, then shows the grid, `msg` and the status lines.
    void display(std::string msg) const;

    /// False off the grid, or with MAXDINOSAURS present.
    bool addDinosaur(int r, int c);
    /// False off the grid, or if there is a player already.
    bool addPlayer(int r, int c);
    /// Removes one dinosaur from that square. False if it has none.
    bool destroyDinosaur(int r, int c);
    /// Moves every dinosaur. True if there is a living player afterwards.
    bool moveDinosaurs();

private:
    wilds::Bounds bounds() const { return wilds::dinos::valleyBounds(m_rows, m_cols); }

    int m_rows;
    int m_cols;
    std::unique_ptr<Player> m_player;
    std::array<std::unique_ptr<Dinosaur>, MAXDINOSAURS> m_dinosaurs;
    std::size_t m_count = 0;     ///< the first m_count of m_dinosaurs are in use
    wilds::dinos::Crowd m_crowd; ///< how many are on each square, kept in step with m_dinosaurs
};

namespace wilds::dinos {

inline Bounds boundsOf(const Valley& valley) {
    return valleyBounds(valley.rows(), valley.cols());
}

/// The square that a shot from `from` is aimed at.
inline std::optional<Position> targetIn(const Valley& valley, Position from, Direction way) {
    return firstInLine(from, way, boundsOf(valley),
                       [&](Position at) { return valley.numDinosaursAt(at.row, at.col); });
}

/// The character that shows a square.
char symbolAt(const Valley& valley, Position at);

} // namespace wilds::dinos
