#pragma once

// A game of the solution's, seen as its player sees it. A rule fails only on a position that its
// own dealing and moves have reached.

#include "forest/Style.hpp"
#include "forest/starting.hpp"

namespace grading {

/// How many deals of each level a survey tries. Those before the first that goes wrong are used.
inline constexpr int dealsOfALevel = 80;
Deal dealAt(std::size_t level, int number);
/// Those that the solution's own InitAll gets through, of each level in turn.
const std::vector<Deal>& ownDeals();

/// Fails the rule with a story that itself says which game it was.
[[noreturn]] void reject(const std::string& story);

/// The first difference between two pictures.
struct Change {
    Square place; ///< the line and the column of the picture
    char before;
    char after;
};

/// Enough of a game to print its board again.
struct Position {
    std::string squares;
    Square dogAt;
    std::array<int, 3> dog;  ///< in the order of Dog::Field
    std::array<int, 4> ends; ///< and of Board::Field
};

class Forest {
public:
    /// The next of the solution's own games. If it has none, the rule needs a look.
    static Forest dealt(bool debug = false);
    /// Likewise, but as boardConfig leaves it, where that works.
    static Forest configured();

    Forest(Board game, Deal deal);

    /// As they are printed.
    const std::vector<std::string>& rows() const { return m_rows; }
    std::string squares() const { return joined(m_rows); }
    bool isInArray(Square at) const;
    /// NUL outside the array.
    char get(Square at) const;
    /// In reading order.
    std::vector<Square> find(char symbol) const;
    Square dogAt() const { return m_dog; }
    Square placeBy(Tracker tracker) const;
    /// Where its symbol is, or else where endx and endy say.
    Square exitAt() const;
    int strength() const { return board.dog().get(Dog::Field::strength); }

    /// The level, the debug setting and the moves so far, as a sentence.
    std::string account() const;
    Position position() const;

    void goBack(const Position& position);
    void put(Square at, char symbol);
    void restore(const std::vector<std::string>& rows);

    void call(void (Board::*method)() const);
    /// As playGame does, it prints the board too, if that makes any difference. A move that is
    /// typed goes through playGame itself.
    Returned moveDog(char letter, bool isTyped = false);
    std::string picture();
    /// When that square holds the symbol, and not open ground. It is left open.
    std::optional<Change> changeBy(Square at, char symbol);
    /// Whether the picture would be different with open ground on that square.
    bool shows(Square at);

    Board board;

private:
    void refresh();

    Deal m_deal;
    std::string m_moves;
    std::vector<std::string> m_rows;
    Square m_dog = nowhere;
};

} // namespace grading
