// Learns how a solution lays out its board. Each survey is a trial of its own, and builds on those
// above it. So a method that crashes or is missing only leaves the assignment's own choice in
// place.

#include "forest/Facts.hpp"
#include "forest/Forest.hpp"

#include <algorithm>
#include <map>

namespace grading {
namespace {

constexpr int sample = 12;
constexpr char untouched = '\1';

std::vector<Forest> sampleOfGames() {
    std::vector<Forest> games;
    games.reserve(sample);
    for (int game = 0; game < sample; ++game) {
        games.push_back(Forest::dealt());
    }
    return games;
}

/// The squares that can be played on, of all those games.
std::string groundOf(const std::vector<Forest>& games, Square first, Square last) {
    std::string squares;
    for (const Forest& forest : games) {
        for (int row = first.row; row <= last.row; ++row) {
            for (int col = first.col; col <= last.col; ++col) {
                squares += forest.get({row, col});
            }
        }
    }
    return squares;
}

std::ptrdiff_t countOf(char symbol, const std::string& squares) {
    return std::count(squares.begin(), squares.end(), symbol);
}

void learnGround(Square first, Square last) {
    learn(&Facts::first, first);
    learn(&Facts::last, last);
}

/// The symbols that `add` puts on that board.
std::string addedBy(void (Board::*add)() const, Forest& forest) {
    const std::string before = forest.squares();
    forest.call(add);
    const std::string after = forest.squares();
    std::string added;
    for (std::size_t i = 0; i < after.size(); ++i) {
        added += after[i] != before[i] ? std::string{after[i]} : "";
    }
    return added;
}

/// Learns the symbol that `add` puts on most squares, if it puts any. One call may put none, or
/// a stray one, and a later call may not return.
void learnAdded(std::optional<char> Facts::*symbol, void (Board::*add)() const) {
    std::string added;
    for (int game = 0; game < sample; ++game) {
        Forest forest = Forest::configured();
        added += addedBy(add, forest);
        if (!added.empty()) {
            learn(symbol, byFrequency(added)[0]);
        }
    }
}

/// The line of the picture that changes when that square holds food. Nothing if none does.
std::optional<int> lineOf(Forest& forest, Square at) {
    const std::optional<Change> change = forest.changeBy(at, style().food);
    return change ? std::optional(change->place.row) : std::nullopt;
}

bool isUsualWall(char symbol) {
    return contains("|_-#", {symbol});
}

/// The symbol that most games have just once, on that half of the board. `usual` wins a tie, and
/// then one on the ground, since the border may have an arrow.
std::optional<char> loneSymbol(const std::vector<Forest>& games, bool onLeft, char usual) {
    std::map<char, int> scores;
    for (const Forest& forest : games) {
        for (const char symbol : byFrequency(forest.squares())) {
            const std::vector<Square> places = forest.find(symbol);
            if (places.size() == 1 && (places[0].col < style().last.col / 2) == onLeft) {
                scores[symbol] += symbol == usual ? 6 : style().isPlayable(places[0]) ? 3 : 2;
            }
        }
    }
    const auto best =
        std::max_element(scores.begin(), scores.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    return best != scores.end() && best->second > sample ? std::optional(best->first)
                                                         : std::nullopt;
}

} // namespace

SURVEY("The questions that come before the game") {
    learn(&Facts::questions, questionsBeforeGame());
}

SURVEY_IN_CASES("The games that its own InitAll deals", levels.size()) {
    const auto level = static_cast<std::size_t>(which);
    for (int number = 0; number < dealsOfALevel && dealGame(dealAt(level, number)); ++number) {
        Facts known = facts();
        known.deals.at(level) = number + 1;
        keep(known);
    }
}

// The rules look for the cause in each method, but it may take just that deal to bring it out.
SURVEY("Whether InitAll gets through every deal") {
    if (!ownDeals().empty() && ownDeals().size() < levels.size() * dealsOfALevel) {
        note("In some games, Board's constructor crashes or runs for ever before the first move.");
    }
}

SURVEY("Whether boardConfig makes a board") {
    Forest forest = Forest::dealt();
    fillGround(forest.board, untouched);
    forest.call(&Board::boardConfig);
    const std::string squares = forest.squares();
    learn(&Facts::configures,
          static_cast<std::ptrdiff_t>(squares.size()) - countOf(untouched, squares) > 200);
}

SURVEY("The symbol for food") {
    learnAdded(&Facts::food, &Board::addFood);
}

SURVEY("Whether there are traps only in debug mode") {
    std::string inDebugMode;
    for (int game = 0; game < sample; ++game) {
        Forest forest = Forest::configured();
        if (!addedBy(&Board::addTraps, forest).empty()) {
            return;
        }
        forest.board.set(Board::Field::debug, 1);
        inDebugMode += addedBy(&Board::addTraps, forest);
    }
    learn(&Facts::trapsNeedDebug, !inDebugMode.empty());
}

SURVEY("The symbol for a trap") {
    learnAdded(&Facts::trap, &Board::addTraps);
}

SURVEY("The symbol for open ground, and the dog's strength") {
    const std::vector<Forest> games = sampleOfGames();
    std::string squares = groundOf(games, {1, 1}, {18, 18});
    squares.erase(std::remove(squares.begin(), squares.end(), '\0'), squares.end());
    const std::string kinds = byFrequency(squares);
    // On a crowded board there may be more wall than ground.
    const bool isWall =
        isUsualWall(kinds.at(0)) &&
        countOf(kinds[0], squares) * 5 < static_cast<std::ptrdiff_t>(squares.size()) * 3;
    learn(&Facts::open, kinds.at(isWall ? 1 : 0));
    if (games[0].strength() >= 20 && games[0].strength() <= 10000) {
        learn(&Facts::strength, games[0].strength());
    }
}

SURVEY("Which index of the array is the row") {
    Forest forest = Forest::dealt();
    const auto here = lineOf(forest, {5, 5});
    learn(&Facts::prints, !forest.picture().empty());
    if (here && lineOf(forest, {6, 5}) == here && lineOf(forest, {5, 6}) != here) {
        learn(&Facts::columnComesFirst, true);
    }
}

SURVEY("The border, if it is kept in the array") {
    const std::vector<Forest> games = sampleOfGames();
    const auto isBorder = [&](Square from, Square to) {
        const std::string squares = groundOf(games, from, to);
        return countOf(style().open, squares) * 10 < static_cast<std::ptrdiff_t>(squares.size());
    };
    Square first{0, 0};
    Square last{static_cast<int>(games[0].rows().size()) - 1,
                static_cast<int>(games[0].rows().at(0).size()) - 1};
    // The lines of an array that is larger than the board are left out in the same way.
    while (last.row > 9 && isBorder({last.row, 0}, {last.row, std::min(last.col, 19)})) {
        --last.row;
    }
    while (last.col > 9 && isBorder({0, last.col}, last)) {
        --last.col;
    }
    while (first.row < 3 && isBorder(first, {first.row, last.col})) {
        ++first.row;
    }
    while (first.col < 3 && isBorder(first, {last.row, first.col})) {
        ++first.col;
    }
    learnGround(first, last);
}

SURVEY("The symbols for the dog, the exit and the walls") {
    const std::vector<Forest> games = sampleOfGames();
    if (const std::optional<char> dog = loneSymbol(games, true, 'D')) {
        learn(&Facts::dog, *dog);
    }
    if (const std::optional<char> exit = loneSymbol(games, false, 'E')) {
        learn(&Facts::exit, *exit);
    }
    const Style& known = style();
    const std::string squares = groundOf(games, known.first, known.last);
    learn(&Facts::dealsFood, countOf(known.food, squares) > 0);
    learn(&Facts::dealsTraps, countOf(known.trap, squares) > 0);
    std::string usual;
    std::string others;
    for (const char symbol : byFrequency(squares)) {
        if (!contains({known.open, known.food, known.trap, '\0'}, {symbol}) &&
            countOf(symbol, squares) > 3 * sample) {
            (isUsualWall(symbol) ? usual : others) += symbol;
        }
    }
    // Beside the usual walls, anything else is something of the student's own, such as a river.
    const std::string walls = usual.empty() ? others.substr(0, 2) : usual;
    Facts learned = facts();
    walls.copy(learned.walls.data(), learned.walls.size() - 1);
    keep(learned);
}

SURVEY("The border, if printBoard draws it over the outermost squares") {
    Forest forest = Forest::dealt();
    const Square first = style().first;
    const Square last = style().last;
    const auto hides = [&](Square a, Square b) { return !lineOf(forest, a) && !lineOf(forest, b); };
    const bool shows = lineOf(forest, {5, 5}).has_value();
    bool rows = shows && hides({first.row, 5}, {last.row, 5});
    bool cols =
        shows && hides({5, first.col}, {5, last.col}) && hides({6, first.col}, {6, last.col});
    // It is no border if the dog may start there.
    for (int game = 0; game < 100 && (rows || cols); ++game) {
        const Forest own = Forest::dealt();
        const std::vector<Square> dogs = own.find(style().dog);
        const Square at = dogs.empty() ? own.dogAt() : dogs[0];
        rows = rows && at.row != first.row && at.row != last.row;
        cols = cols && (dogs.empty() || at.col != first.col);
    }
    learnGround({first.row + (rows ? 1 : 0), first.col + (cols ? 1 : 0)},
                {last.row - (rows ? 1 : 0), last.col - (cols ? 1 : 0)});
}

SURVEY("Whether printBoard draws a dog or an exit that the array does not hold") {
    Forest forest = Forest::dealt();
    forest.board.dog().setName("");
    const std::string picture = withoutDigits(forest.picture()); // some print the coordinates
    const std::string squares = forest.squares();
    // What follows only one of them is an arrow in the border.
    const auto follows = [&](Dog::Field field) {
        const std::string before = withoutDigits(forest.picture());
        forest.board.dog().set(field, forest.board.dog().get(field) == 5 ? 6 : 5);
        return withoutDigits(forest.picture()) != before;
    };
    if (follows(Dog::Field::x) && follows(Dog::Field::y) && forest.squares() == squares) {
        learn(&Facts::dog, onlyDrawn);
    }
    for (const std::string& line : linesOf(picture)) {
        const bool isRow =
            std::none_of(line.begin(), line.end(), [](char c) { return c >= 'a' && c <= 'z'; });
        if (isRow && contains(line, "E") && facts().exit != 'E') {
            learn(&Facts::exit, onlyDrawn);
        }
    }
}

} // namespace grading
