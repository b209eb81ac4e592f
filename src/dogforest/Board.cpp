#include "dogforest/Board.hpp"

#include "core/Session.hpp"
#include "dogforest/ForestView.hpp"
#include "dogforest/fairness.hpp"
#include "dogforest/questions.hpp"

#include <limits>
#include <vector>

using namespace wilds;
using namespace wilds::dogforest;

namespace {

constexpr int lastLine = forestSize - 1;

Level levelOf(char letter) {
    const auto answer = levelQuestion.match({&letter, 1});
    return answer ? levels[indexOf(*answer)] : Level::easy;
}

/// Removes a random item from a list that is not empty, and returns it.
template <typename Item>
Item takeAny(std::vector<Item>& items) {
    std::swap(items[indexOf(randInt(0, static_cast<int>(items.size()) - 1))], items.back());
    const Item item = items.back();
    items.pop_back();
    return item;
}

/// The numbers of the rows or columns from `first` on, `stride` apart.
std::vector<int> linesFrom(int first, int stride) {
    std::vector<int> lines;
    for (int line = first; line <= lastLine; line += stride) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace

Board::Board(char diff, std::string name, bool d)
    : Board(Setup{.level = levelOf(diff), .name = std::move(name), .debug = d}) {}

Board::Board(char diff, bool d) : Board(Setup{.level = levelOf(diff), .debug = d}) {}

Board::Board(bool d) : Board(Setup{.debug = d}) {}

Board::Board(const Setup& setup) : m_setup(setup), m_dog(setup.name) {
    InitAll();
}

void Board::InitAll() {
    Session& session = Session::current();
    m_quit = false;
    for (bool first = true;; first = false) {
        if (first ? m_setup.levelQuestion == LevelQuestion::everyRound
                  : m_setup.levelQuestion != LevelQuestion::never) {
            chooseLevel();
        }
        deal();
        if (m_quit) {
            break;
        }
        clearScreen();
        printBoard();
        playGame();
        if (m_quit || ask(againQuestion) != yes) {
            break;
        }
        session.nextRound();
    }
    session.host().farewell("Thanks for playing!");
}

void Board::chooseLevel() {
    Question question = levelQuestion;
    question.ifEmpty = answerFor(m_setup.level);
    if (const auto answer = ask(question)) {
        m_setup.level = levels[indexOf(*answer)];
    }
}

void Board::deal() {
    do {
        boardConfig();
        addFood();
        addTraps();
    } while (m_setup.fair && !sureRoute(m_forest));
}

void Board::boardConfig() {
    m_forest = {};
    m_forest.squares.fill(Square::open);
    addWalls();
    m_forest.start = {randInt(0, lastLine), 0};
    m_forest.exit = {randInt(0, lastLine), lastLine};
    m_forest.squares[m_forest.exit] = Square::exit;
    m_news = {};
    m_moves = 0;
    m_dog.reset();
    placeDog(m_forest.start);
}

void Board::addWalls() {
    std::vector<int> freeRows = linesFrom(1, 2);
    std::vector<int> freeCols = freeRows;
    for (int wall = 0; wall < wallCount; ++wall) {
        const bool horizontal = randInt(0, 1) == 0;
        const int line = takeAny(horizontal ? freeRows : freeCols);
        std::vector<int> places = linesFrom(0, 1);
        for (int built = 0; built < recipeOf(m_setup.level).wallLength; ++built) {
            const int place = takeAny(places);
            if (horizontal) {
                m_forest.squares[{line, place}] = Square::horizontalWall;
            } else {
                m_forest.squares[{place, line}] = Square::verticalWall;
            }
        }
    }
}

void Board::addFood() {
    scatter(Square::food, recipeOf(m_setup.level).food);
}

void Board::addTraps() {
    scatter(Square::trap, recipeOf(m_setup.level).traps);
}

void Board::scatter(Square item, int count) {
    std::vector<Position> empty = squaresOf(m_forest, Square::open);
    std::erase(empty, dogPosition());
    for (; count > 0 && !empty.empty(); --count) {
        m_forest.squares[takeAny(empty)] = item;
    }
}

void Board::printBoard() {
    Host& host = Session::current().host();
    if (!host.printing()) {
        return;
    }
    std::string border;
    for (int i = 0; i <= forestSize; ++i) {
        border += " _";
    }
    const Sight seen = sight(m_setup.debug);
    std::string text = border + '\n';
    for (int row = 0; row < forestSize; ++row) {
        text += row == m_forest.start.row ? "->" : "| ";
        for (int col = 0; col < forestSize; ++col) {
            text += seen.symbolAt({row, col});
            text += ' ';
        }
        text += row == m_forest.exit.row ? "->\n" : "|\n";
    }
    text += border + '\n';
    if (m_news.kind != News::Kind::none) {
        text += m_news.sentence(m_dog.name) + '\n';
    }
    m_dog.printDog();
    host.print(text);
}

void Board::playGame() {
    Session& session = Session::current();
    session.host().begin(dealOf(m_setup, session.seed()));
    while (!isOver()) {
        const auto answer = ask(moveQuestion);
        if (!answer) {
            return;
        }
        clearScreen();
        moveDog(letterOf(directions[indexOf(*answer)]));
        if (m_quit) {
            return;
        }
        printBoard();
    }
    session.host().finish({dogPosition() == m_forest.exit, m_moves, m_dog.strength},
                          ForestView(sight(true), m_dog.name));
}

bool Board::moveDog(char c) {
    const auto way = directionOf(c);
    if (!way || isOver()) {
        return !isOver();
    }
    m_quit = false;
    const Position to = beside(dogPosition(), *way);
    if (!forestBounds.contains(to)) {
        m_news = {News::Kind::edge};
    } else if (isWall(m_forest.squares[to])) {
        meetWall(to);
    } else {
        enter(to);
    }
    m_moves += m_quit || m_moves == std::numeric_limits<int>::max() ? 0 : 1;
    return !isOver() && !m_quit;
}

void Board::meetWall(Position wall) {
    if (!canKnockDown(m_dog.strength)) {
        m_news = {News::Kind::tooWeak};
        return;
    }
    const auto answer = ask(wallQuestion, wall);
    if (answer == yes) {
        enter(wall);
    } else if (answer == no) {
        m_news = {News::Kind::hesitated, -hesitationCost};
        m_dog.changeStrength(-hesitationCost);
    }
}

void Board::enter(Position to) {
    const Square square = m_forest.squares[to];
    const int change = changeOnEntering(square, [] { return randInt(leastAmount, mostAmount); });
    m_news = News::ofEntering(square, change);
    placeDog(to);
    if (square == Square::exit) {
        m_dog.won();
    } else {
        m_dog.changeStrength(change);
    }
}

void Board::placeDog(Position at) {
    m_dog.x = at.row;
    m_dog.y = at.col;
    m_forest.tread(at);
}

bool Board::isOver() const {
    return m_dog.strength <= 0 || dogPosition() == m_forest.exit;
}

std::optional<Answer> Board::ask(const Question& question, std::optional<Position> wall) {
    Sight seen = sight(m_setup.debug);
    seen.wall = wall;
    const ForestView view(seen, m_dog.name);
    const bool inRound = question.stage != Question::Stage::betweenGames;
    const auto answer = Session::current().ask(question, inRound ? &view : nullptr);
    m_quit = !answer;
    return answer;
}

Sight Board::sight(bool showTraps) const {
    Sight seen{m_forest, m_setup.level, dogPosition(), m_dog.strength, m_moves, m_news};
    forestBounds.forEach([&](Position at) {
        if (seen.forest.squares[at] == Square::trap && !showTraps) {
            seen.forest.squares[at] = Square::open;
            ++seen.hiddenTraps;
        }
    });
    return seen;
}
