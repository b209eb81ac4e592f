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
        const wilds::Position square{r, c};
        return bounds().contains(square) ? m_crowd[square] : 0;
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

    // The assignment keeps plain pointers here, and uses new and delete. A unique_ptr is such a
    // pointer, but it deletes its own object, so that none can leak or be deleted twice:
    //
    //     Dinosaur* p = new Dinosaur(this, r, c);   auto p = make_unique<Dinosaur>(this, r, c);
    //     delete p; p = nullptr;                    p.reset();
    //     delete p; in the destructor               nothing to write
    std::unique_ptr<Player> m_player;
    std::array<std::unique_ptr<Dinosaur>, MAXDINOSAURS> m_dinosaurs;
    std::size_t m_count = 0; ///< the first m_count of m_dinosaurs are in use

    /// How many dinosaurs are on each square. The display asks that of every square in every turn,
    /// so we keep count as they come, go and move, and need not search m_dinosaurs each time.
    wilds::dinos::Crowd m_crowd;
};

namespace wilds::dinos {

inline Bounds boundsOf(const Valley& valley) {
    return valleyBounds(valley.rows(), valley.cols());
}

/// False if the square is beyond a wall: its row is not 1 to rows(), or its column not 1 to cols().
inline bool isInside(const Valley& valley, Position square) {
    return boundsOf(valley).contains(square);
}

/// The square that a shot from `from` is aimed at.
inline std::optional<Position> targetIn(const Valley& valley, Position from, Direction way) {
    return firstInLine(from, way, boundsOf(valley),
                       [&](Position at) { return valley.numDinosaursAt(at.row, at.col); });
}

/// The character that shows a square.
char symbolAt(const Valley& valley, Position at);

} // namespace wilds::dinos
