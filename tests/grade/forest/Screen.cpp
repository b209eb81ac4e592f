#include "forest/Screen.hpp"

#include <algorithm>

namespace grading {

std::optional<Screen> Screen::of(Forest& forest) {
    const Position position = forest.position();
    // The dog may be drawn over any square, so it is kept away from these.
    const auto placeDog = [&](int place) {
        forest.board.dog().set(Dog::Field::x, place);
        forest.board.dog().set(Dog::Field::y, place);
        forest.board.set(Board::Field::startx, place);
        forest.board.set(Board::Field::starty, place);
    };
    const std::size_t height = linesOf(forest.picture()).size();
    placeDog(3);
    const auto here = forest.changeBy(middle, style().food);
    const auto next = forest.changeBy({middle.row + 1, middle.col}, style().food);
    const auto beside = forest.changeBy(right.from(middle), style().food);
    std::optional<Screen> screen;
    // A list of the traps, above the board, would be shorter if one of those squares had held one.
    const bool isSteady = linesOf(forest.picture()).size() == height;
    if (isSteady && here && next && beside && next->place.row > here->place.row &&
        beside->place.col > here->place.col) {
        screen.emplace();
        screen->m_middle = here->place;
        screen->m_stride = {next->place.row - here->place.row, beside->place.col - here->place.col};
        screen->dog = screen->symbolFor(forest, style().dog, placeDog);
        const Square end{forest.board.get(Board::Field::endx),
                         forest.board.get(Board::Field::endy)};
        screen->exit = screen->symbolFor(forest, style().exit, [&](int place) {
            forest.board.set(Board::Field::endx, place == middle.row ? place : end.row);
            forest.board.set(Board::Field::endy, place == middle.row ? place : end.col);
        });
    }
    forest.goBack(position);
    return screen;
}

/// Some draw an end from the array, and some from its coordinates, which `place` sets. Those may
/// also shift the row, so the array's symbol is believed if it is still shown with them.
std::string Screen::symbolFor(Forest& forest, char symbol,
                              const std::function<void(int)>& place) const {
    const std::string before = rowIn(linesOf(forest.picture()), middle.row);
    forest.put(middle, symbol == onlyDrawn ? style().open : symbol);
    const std::string fromArray = newIn(rowIn(linesOf(forest.picture()), middle.row), before);
    place(middle.row);
    const std::string after = rowIn(linesOf(forest.picture()), middle.row);
    place(3);
    forest.put(middle, style().open);
    return !fromArray.empty() && contains(after, fromArray) ? fromArray : newIn(after, before);
}

/// The first new character from about the middle square on, since an arrow may have moved too.
std::string Screen::newIn(const std::string& after, const std::string& before) const {
    const auto isInCharacter = [](char byte) { return (byte & 0xC0) == 0x80; };
    for (auto at = static_cast<std::size_t>(std::max(m_middle.col - 3, 0)); at < after.size();
         ++at) {
        if (after[at] != ' ' && (at >= before.size() || after[at] != before[at])) {
            const auto start = after.begin() + static_cast<std::ptrdiff_t>(at);
            return {start, std::find_if_not(start + 1, after.end(), isInCharacter)};
        }
    }
    return "";
}

std::string Screen::rowIn(const std::vector<std::string>& lines, int row) const {
    const int line = m_middle.row + (row - middle.row) * m_stride.row;
    return line >= 0 && line < static_cast<int>(lines.size())
               ? lines[static_cast<std::size_t>(line)]
               : "";
}

std::vector<Square> Screen::dogsIn(const std::vector<std::string>& lines) const {
    std::vector<Square> dogs;
    const int origin = m_middle.col - middle.col * m_stride.col;
    for (int row = style().first.row; row <= style().last.row; ++row) {
        const std::string line = rowIn(lines, row);
        for (auto at = line.find(dog); at != std::string::npos && !dog.empty();
             at = line.find(dog, at + squareWidth())) {
            const int col = (static_cast<int>(at) - origin) / m_stride.col;
            if (!isPlain(line) || col <= style().last.col + 1) { // after a row may be a legend
                dogs.push_back({row, col});
            }
        }
    }
    if (dogs.size() > 1) { // and before it, the letter of a row
        dogs.erase(std::remove_if(dogs.begin(), dogs.end(), [](Square at) { return at.col < 0; }),
                   dogs.end());
    }
    return dogs;
}

bool isPlain(const std::string& line) {
    return std::all_of(line.begin(), line.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

std::string rowsAround(int row, Forest& forest) {
    const std::optional<Screen> screen = Screen::of(forest);
    const std::string picture = forest.picture();
    if (!screen) {
        return indented(picture);
    }
    std::string rows;
    for (int near = std::max(row - 1, 0); near <= row + 1 && forest.isInArray({near, 0}); ++near) {
        rows += "row " + std::to_string(near) + (near < 10 ? ":  " : ": ") +
                screen->rowIn(linesOf(picture), near) + '\n';
    }
    return indented(rows);
}

std::string withPicture(const std::string& fault, int row, Forest& forest) {
    return fault + '\n' + forest.account() + " Your printBoard printed:\n" +
           rowsAround(row, forest);
}

} // namespace grading
