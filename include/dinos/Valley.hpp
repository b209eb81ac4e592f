#pragma once

#include "dinos/rules.hpp"

#include <array>
#include <memory>
#include <string>

class Dinosaur;
class Player;

/// A grid with walls around it. Row 1, column 1 is the top left square.
/// The valley owns the player and the dinosaurs. They hold pointers to it, so a Valley cannot be
/// copied or moved.
class Valley {
public:
    /// Ends the program unless there are 1 to MAXROWS rows and 1 to MAXCOLS columns.
    Valley(int nRows, int nCols);
    ~Valley();

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    /// Returns nullptr until a player is added.
    Player* player() const { return m_player.get(); }
    int dinosaurCount() const { return static_cast<int>(m_count); }
    /// Returns 0 if the square is outside the grid.
    int numDinosaursAt(int r, int c) const {
        const wilds::Position square{r, c};
        return bounds().contains(square) ? m_crowd[square] : 0;
    }
    /// Clears the screen, then shows the grid, `msg` and the status lines.
    void display(std::string msg) const;

    /// Returns false if the square is outside the grid, or if there are MAXDINOSAURS already.
    bool addDinosaur(int r, int c);
    /// Returns false if the square is outside the grid, or if there is a player already.
    bool addPlayer(int r, int c);
    /// Removes one dinosaur from that square. Returns false if the square has none.
    bool destroyDinosaur(int r, int c);
    /// Moves every dinosaur. Returns true if there is a player, and the player is still alive.
    bool moveDinosaurs();

private:
    wilds::Bounds bounds() const { return wilds::dinos::valleyBounds(m_rows, m_cols); }

    int m_rows;
    int m_cols;

    // The assignment uses raw pointers here, with new and delete. We use unique_ptr, which deletes
    // its object automatically. So no object can leak or be deleted twice. Compare the two:
    //
    //     Dinosaur* p = new Dinosaur(this, r, c);   auto p = make_unique<Dinosaur>(this, r, c);
    //     delete p; p = nullptr;                    p.reset();
    //     delete p; in the destructor               nothing to write
    std::unique_ptr<Player> m_player;
    std::array<std::unique_ptr<Dinosaur>, MAXDINOSAURS> m_dinosaurs;
    std::size_t m_count = 0; ///< the first m_count elements of m_dinosaurs are in use

    /// The number of dinosaurs on each square. The display needs this for every square in every
    /// turn, and a table is faster than a search of m_dinosaurs.
    wilds::dinos::Crowd m_crowd;
};

namespace wilds::dinos {

inline Bounds boundsOf(const Valley& valley) {
    return valleyBounds(valley.rows(), valley.cols());
}

/// Returns true if the square's row is 1 to rows(), and its column is 1 to cols().
inline bool isInside(const Valley& valley, Position square) {
    return boundsOf(valley).contains(square);
}

/// Returns the nearest square in that direction that has a dinosaur, if there is one. The search
/// starts at `from` itself.
inline std::optional<Position> targetIn(const Valley& valley, Position from, Direction way) {
    return firstInLine(from, way, boundsOf(valley),
                       [&](Position at) { return valley.numDinosaursAt(at.row, at.col); });
}

/// Returns the character that the display shows for a square.
char symbolAt(const Valley& valley, Position at);

} // namespace wilds::dinos
