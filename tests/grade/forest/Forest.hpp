#pragma once

// A solution's Board, with all that the student was free to choose learned from the solution
// itself.

#include "forest/classes.hpp"
#include "trial/trial.hpp"

#include <array>

namespace grading {

/// As the board is printed. The dog sets out from column 0.
struct Square {
    int row;
    int col;

    bool operator==(const Square& other) const { return row == other.row && col == other.col; }
    std::string name() const { return square(row, col); }
};

struct Move {
    char letter;
    Square step;

    Square from(Square at) const { return {at.row + step.row, at.col + step.col}; }
    std::string name() const { return std::string("moveDog('") + letter + "')"; }
};

inline constexpr std::array<Move, 4> moves{
    {{'u', {-1, 0}}, {'d', {1, 0}}, {'l', {0, -1}}, {'r', {0, 1}}}};
inline constexpr std::array levels{'e', 'm', 'h'};

// The assignment's own answers come first, and then what students ask for in their place. Some
// skip the newline that reading the move has left in cin, so the last two have one.
inline const std::vector<std::string> yesWords{"yes", "y", "Y", "Yes", "YES", "1", "\nyes", "\ny"};
inline const std::vector<std::string> noWords{"no", "n", "N", "No", "NO", "0", "2", "\nno", "\nn"};

/// Answers any question with these, one after another, beginning with the one at `first`.
void answerWith(const std::vector<std::string>& words, std::size_t first = 0);
/// How many answers have been given since then.
int answersGiven();

void requireDogFields();

class Forest {
public:
    /// What moveDog keeps the dog's place in.
    enum class Tracker { dogFields, startFields, array };
    enum class Moment { firstQuestion, firstMove };

    /// A Board's constructor plays a whole game, so `use` is run from inside it, when it asks for
    /// input. That is at the first move if the solution gets there safely. It ends the trial.
    [[noreturn]] static void with(const std::function<void(Forest&)>& use);
    [[noreturn]] static void at(Moment moment, const std::function<void(Forest&)>& use);

    Board board;
    int size;

    // The symbols. Where the dog and the exit are only drawn, and not kept, theirs is `open`.
    char open;
    char dog;
    char exit;
    char food;
    char trap; ///< as it is kept when debug is off
    std::string walls;

    char get(Square at) const;
    void put(Square at, char symbol) const;
    void fill(char symbol) const;
    /// Every square, in reading order.
    std::string squares() const;

    Square start() const;
    Square end() const;
    Square dogAt() const;
    int strength() const { return board.dog().get(Dog::Field::strength); }

    /// Sets the fields as InitAll does before it calls boardConfig.
    void prepare(char level, int startRow, int endRow) const;
    /// An open board with only the dog, which has that strength, and the exit.
    void clear(Square dogSquare, int strength, int endRow = 3) const;

private:
    explicit Forest(Board made);

    void setStart(Square at) const;
    Square squareOf(int x, int y) const { return m_xIsColumn ? Square{y, x} : Square{x, y}; }
    void placeDog(Square at) const;

    Tracker m_tracker;
    bool m_xIsColumn;
    bool m_columnComesFirst; ///< in board[][]
};

/// The characters of the text, each once, the commonest first.
std::string byFrequency(const std::string& text);

} // namespace grading
