#pragma once

#include <array>
#include <string>

namespace grading {

struct Square {
    int row;
    int col;

    bool operator==(const Square& other) const { return row == other.row && col == other.col; }
    bool operator!=(const Square& other) const { return !(*this == other); }
    bool operator<(const Square& other) const {
        return row != other.row ? row < other.row : col < other.col;
    }
    std::string name() const { return '(' + std::to_string(row) + ',' + std::to_string(col) + ')'; }
};

struct Move {
    char letter;
    Square step;
    int dir; ///< the valley's constant for it
    const char* name;

    Square from(Square at) const { return {at.row + step.row, at.col + step.col}; }
};

inline constexpr Move up{'u', {-1, 0}, 0, "UP"};
inline constexpr Move down{'d', {1, 0}, 1, "DOWN"};
inline constexpr Move left{'l', {0, -1}, 2, "LEFT"};
inline constexpr Move right{'r', {0, 1}, 3, "RIGHT"};
inline constexpr std::array moves{up, down, left, right};

/// A seeded number, both ends included. It is the grader's own, and takes none of a solution's
/// luck.
int between(int low, int high);

} // namespace grading
