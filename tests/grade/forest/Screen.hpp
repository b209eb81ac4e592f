#pragma once

// Where a solution's printBoard shows each square, and what it draws for the dog and the exit. This
// is learned by changing the board, and seeing what changes in the picture.

#include "forest/Forest.hpp"

namespace grading {

/// A square far from any border.
inline constexpr Square middle{7, 7};

class Screen {
public:
    /// Nothing if printBoard does not show its squares in rows. The board is left as it was.
    static std::optional<Screen> of(Forest& forest);

    /// The line of the picture that shows that row.
    std::string rowIn(const std::vector<std::string>& lines, int row) const;
    /// The squares at which the dog is drawn. The column is right only in a plain line.
    std::vector<Square> dogsIn(const std::vector<std::string>& lines) const;

    std::size_t squareWidth() const { return static_cast<std::size_t>(m_stride.col); }

    std::string dog;  ///< empty if it is not drawn
    std::string exit; ///< likewise

private:
    std::string symbolFor(Forest& forest, char symbol, const std::function<void(int)>& place) const;
    std::string newIn(const std::string& after, const std::string& before) const;

    Square m_middle{}; ///< its line and its column in the picture
    Square m_stride{};
};

/// Whether each of its bytes is one column wide.
bool isPlain(const std::string& line);

/// What printBoard prints of the rows around that one, for the student to see.
std::string rowsAround(int row, Forest& forest);
/// The fault, which game it was, and those rows.
std::string withPicture(const std::string& fault, int row, Forest& forest);

} // namespace grading
