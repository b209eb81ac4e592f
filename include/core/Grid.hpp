#pragma once

#include "core/standard.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wilds {

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left,
                                       Direction::right};

/// An enumerator or a count as an array index.
template <typename Value>
constexpr std::size_t indexOf(Value value) {
    return static_cast<std::size_t>(value);
}

constexpr std::string_view nameOf(Direction way) {
    constexpr std::array<std::string_view, 4> names{"up", "down", "left", "right"};
    return names[indexOf(way)];
}

constexpr char letterOf(Direction way) {
    return nameOf(way).front();
}

constexpr std::optional<Direction> directionOf(char letter) {
    for (const Direction way : directions) {
        if (letterOf(way) == letter) {
            return way;
        }
    }
    return std::nullopt;
}

struct Position {
    int row = 0;
    int col = 0;

    constexpr bool operator==(const Position&) const = default;
};

inline constexpr std::array<Position, 4> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// The next square in that direction, on the board or not.
constexpr Position beside(Position from, Direction way) {
    const Position offset = offsets[indexOf(way)];
    return {from.row + offset.row, from.col + offset.col};
}

/// The direction of the step from one square to the other, if they are side by side.
constexpr std::optional<Direction> stepBetween(Position from, Position to) {
    for (const Direction way : directions) {
        if (beside(from, way) == to) {
            return way;
        }
    }
    return std::nullopt;
}

/// The number of steps between two squares.
constexpr int distance(Position a, Position b) {
    return std::max<int>(a.row - b.row, b.row - a.row) +
           std::max<int>(a.col - b.col, b.col - a.col);
}

/// A rectangle of squares. Both corners belong to it.
struct Bounds {
    Position first;
    Position last;

    constexpr int rows() const { return last.row - first.row + 1; }
    constexpr int cols() const { return last.col - first.col + 1; }
    constexpr int area() const { return rows() * cols(); }

    constexpr bool contains(Position at) const {
        return at.row >= first.row && at.row <= last.row && at.col >= first.col &&
               at.col <= last.col;
    }

    /// Where one step leads. A step over the edge leads nowhere: the walker stays.
    constexpr Position step(Position from, Direction way) const {
        const Position to = beside(from, way);
        return contains(to) ? to : from;
    }

    /// Visits every square in reading order.
    template <typename Visit>
    constexpr void forEach(Visit visit) const {
        for (int row = first.row; row <= last.row; ++row) {
            for (int col = first.col; col <= last.col; ++col) {
                visit(Position{row, col});
            }
        }
    }

    constexpr bool operator==(const Bounds&) const = default;
};

/// The rows and columns of any board that is shown are numbered below these.
inline constexpr int frameRows = 21;
inline constexpr int frameCols = 41;

/// One value for each square from (0,0) to (Rows-1,Cols-1).
template <typename Value, int Rows, int Cols>
class Grid {
public:
    constexpr Value& operator[](Position at) { return m_values[indexOf(at.row * Cols + at.col)]; }
    constexpr const Value& operator[](Position at) const {
        return m_values[indexOf(at.row * Cols + at.col)];
    }
    constexpr void fill(const Value& value) { m_values.fill(value); }
    bool operator==(const Grid&) const = default;

private:
    std::array<Value, indexOf(Rows) * indexOf(Cols)> m_values{};
};

} // namespace wilds
