// Plays the solution's own games, with debug on and off, and holds every screen to what is true of
// any working game. What it finds is laid to the rule of the method that is at fault.

#include "forest/playing.hpp"

#include "forest/Facts.hpp"
#include "forest/Screen.hpp"
#include "trial/calls.hpp"

#include <cstdlib>
#include <fstream>
#include <utility>

namespace grading {
namespace {

constexpr int toursPlayed = 6;
constexpr int dealsSeen = 60;

std::string fileOf(Finding finding) {
    return "trials/finding" + std::to_string(static_cast<int>(finding));
}

/// One game, which goes round the edge of the board, and keeps off the exit.
class Tour {
public:
    Tour(Forest forest, Screen screen)
        : m_forest(std::move(forest)), m_screen(std::move(screen)), m_exit(m_forest.exitAt()) {}

    void play(bool walks) {
        // A deal that has lost an end fails a rule of its own.
        const auto isDealt = [&](char end) {
            return end == onlyDrawn || !m_forest.find(end).empty();
        };
        m_hasExit = facts().exit && isDealt(style().exit) && !m_screen.exit.empty();
        if (!isDealt(style().dog) || !look(walks) || !walks) {
            return;
        }
        const Square first = style().first;
        const Square last = style().last;
        for (const Square goal : {first, {first.row, last.col}, last, {last.row, first.col}}) {
            for (int count = 0; count < 30 && m_forest.dogAt() != goal; ++count) {
                if (!step(towards(goal))) {
                    return;
                }
            }
        }
    }

private:
    /// Now and then it goes any way, so that it meets edges and the squares beside them.
    Move towards(Square goal) const {
        const Square at = m_forest.dogAt();
        Move move = goal.row != at.row ? (goal.row < at.row ? up : down)
                                       : (goal.col < at.col ? left : right);
        for (bool strays = between(1, 4) == 1; strays || move.from(at) == m_exit; strays = false) {
            move = moves.at(static_cast<std::size_t>(between(0, 3)));
        }
        return move;
    }

    /// Whether the game goes on.
    bool step(const Move& move) {
        Manner manner{style().strength, between(1, 4) == 1 ? Answer::no : Answer::yes};
        if (style().isWall(m_forest.get(move.from(m_forest.dogAt()))) && between(1, 8) == 1) {
            manner.strength = 4; // too weak for it
        }
        const Step taken = m_step.emplace(takeStep(m_forest, move, manner));
        const bool hasLeft = taken.isOver() && taken.after > 0 &&
                             (taken.ground == Ground::open || taken.ground == Ground::other);
        if (taken.hasWon || hasLeft) {
            report(taken.hasWon || taken.arrived() ? Finding::won : Finding::edge,
                   std::string(taken.hasWon ? "It called won" : "That ended the round") +
                       ", but the exit is at " + m_exit.name() + '.',
                   taken.from.row);
        }
        m_isOnTrap = taken.arrived() ? isTrap(taken.met) : m_isOnTrap;
        return !taken.hasWon && !taken.isOver() && m_forest.isInArray(taken.to) &&
               taken.to != m_exit && look(true);
    }

    static bool isTrap(char symbol) { return symbol == style().trap || symbol == 'T'; }

    /// False if one of the two ends is seen to be shown wrongly.
    bool look(bool measures) {
        const std::vector<std::string> lines = linesOf(m_forest.picture());
        if (measures) {
            measure(lines);
        }
        if (faultIn(lines).empty()) {
            return true;
        }
        // There may be more lines above the board than there were.
        const std::optional<Screen> anew = Screen::of(m_forest);
        if (!anew) {
            return true; // this one screen cannot be read
        }
        m_screen = *anew;
        const std::string fault = faultIn(lines);
        if (!fault.empty()) {
            report(culprit(), fault, m_row);
        }
        return fault.empty();
    }

    /// What was learned of its looks, from a board that the grader changed, may be wrong.
    bool showsFromArray(Square at, char end) {
        return m_forest.get(at) == end && m_forest.shows(at);
    }

    std::string faultIn(const std::vector<std::string>& lines) {
        m_row = m_exit.row;
        if (m_hasExit && !contains(m_screen.rowIn(lines, m_exit.row), m_screen.exit) &&
            !showsFromArray(m_exit, style().exit)) {
            return "The exit is at " + m_exit.name() + ", but the screen does not show it.";
        }
        const Square at = m_forest.dogAt();
        const std::vector<Square> dogs = m_screen.dogsIn(lines);
        const std::string where = "The dog is at " + at.name() + ", but the screen ";
        m_row = at.row;
        if (!style().isPlayable({at.row, middle.col})) { // it has broken into a border
            const bool isShown = contains(m_screen.rowIn(lines, at.row), m_screen.dog);
            return isShown ? "" : where + "does not show it.";
        }
        if (dogs.empty()) {
            // A trap may show once it has been stepped on.
            const bool mayBeShown =
                m_isOnTrap || m_screen.dog.empty() || showsFromArray(at, style().dog);
            return mayBeShown ? "" : where + "does not show it.";
        }
        if (dogs.size() > 1) {
            return where + "shows " + std::to_string(dogs.size()) + " dogs.";
        }
        return dogs[0].row == at.row && isInColumn(dogs[0].col, m_screen.rowIn(lines, at.row))
                   ? ""
                   : where + "shows it at " + dogs[0].name() + '.';
    }

    /// A row may be shifted as a whole, by an arrow or by its number.
    bool isInColumn(int shown, const std::string& line) {
        const Square at = m_forest.dogAt();
        if (shown == at.col || !isPlain(line) || at.col <= style().first.col) {
            return true;
        }
        const Position position = m_forest.position();
        const auto before = m_forest.changeBy(left.from(at), style().food);
        m_forest.goBack(position);
        const auto start = static_cast<std::size_t>(before ? before->place.col : 0);
        return line.find(m_screen.dog, start) - start <= m_screen.squareWidth();
    }

    /// If the array is right, it is printBoard that is wrong.
    Finding culprit() const {
        const bool hasDog =
            style().dog == onlyDrawn || m_forest.find(style().dog) == std::vector{m_forest.dogAt()};
        const bool hasExit =
            style().exit == onlyDrawn || !m_hasExit || m_forest.get(m_exit) == style().exit;
        if (!m_step || (hasDog && hasExit && style().isPlayable(m_forest.dogAt()))) {
            return Finding::ends;
        }
        if (!style().isPlayable(m_step->move.from(m_step->from))) {
            return Finding::edge;
        }
        return m_step->ground == Ground::wall && m_step->there == m_step->met ? Finding::wall
                                                                              : Finding::step;
    }

    /// A row must be as long as it would be with open ground in place of what it holds.
    void measure(const std::vector<std::string>& lines) {
        std::vector<std::size_t> lengths;
        for (int row = style().first.row; row <= style().last.row; ++row) {
            lengths.push_back(m_screen.rowIn(lines, row).size());
        }
        if (std::exchange(m_lengths, lengths) == lengths) {
            return;
        }
        for (const Finding finding : {Finding::traps, Finding::squares}) {
            const std::vector<std::string> bare = linesWithout(finding);
            for (int row = style().first.row; row <= style().last.row; ++row) {
                const std::string line = m_screen.rowIn(lines, row);
                const std::string plain = m_screen.rowIn(bare, row);
                if (line.size() != plain.size() && isPlain(line + plain) &&
                    bare.size() == lines.size()) {
                    report(finding,
                           "Row " + std::to_string(row) + " is " + std::to_string(line.size()) +
                               " characters long, but " + std::to_string(plain.size()) +
                               " without " +
                               (finding == Finding::traps ? "its traps"
                                                          : "its food, its walls and the dog") +
                               ". Every square should be as wide as open ground.",
                           row);
                }
            }
        }
    }

    std::vector<std::string> linesWithout(Finding finding) {
        const Position position = m_forest.position();
        for (Square at = style().first; at.row <= style().last.row; ++at.row) {
            for (at.col = style().first.col; at.col <= style().last.col; ++at.col) {
                const char symbol = m_forest.get(at);
                // An arrow may be drawn with an end that is beside the border.
                const bool isDog = symbol == style().dog && at.col > style().first.col &&
                                   at.col < style().last.col;
                if (finding == Finding::traps
                        ? isTrap(symbol)
                        : isDog || symbol == style().food || style().isWall(symbol)) {
                    m_forest.put(at, style().open);
                }
            }
        }
        const std::string picture = m_forest.picture();
        m_forest.goBack(position);
        return linesOf(picture);
    }

    /// Only the first of each kind is kept.
    void report(Finding finding, const std::string& fault, int row) {
        if (!std::ifstream(fileOf(finding))) {
            const bool isOfStep = m_step && finding > Finding::traps;
            const std::string story =
                isOfStep ? m_step->story(fault) : withPicture(fault, row, m_forest);
            std::ofstream(fileOf(finding)) << story;
        }
    }

    Forest m_forest;
    Screen m_screen;
    Square m_exit;
    bool m_hasExit = false;
    bool m_isOnTrap = false;
    int m_row = 0; ///< of the last fault
    std::optional<Step> m_step;
    std::vector<std::size_t> m_lengths;
};

/// The trial passes if a round ends on one of those squares, when it is played through playGame.
/// Returns all the steps.
std::vector<Step> seekEnding(Ground goal, int each, Manner manner) {
    manner.isTyped = true;
    std::vector<Step> steps = walkTo(goal, each, manner);
    for (const Step& step : steps) {
        if (step.wasTyped && step.ended()) {
            pass();
        }
    }
    return steps;
}

/// Some end the program from there.
void requirePlay(const char* function) {
    static const char* watched = function;
    std::atexit([] {
        if (timesCalled(watched) > 0) {
            pass();
        }
    });
    if (facts().takesOtherKeys || facts().movesUnseen) {
        needsLook("Its games cannot be played.");
    }
}

} // namespace

void expectNoFinding(Finding finding) {
    std::ostringstream story;
    if (story << std::ifstream(fileOf(finding)).rdbuf()) {
        reject(story.str());
    }
    if (facts().isFollowed == false && facts().prints) {
        needsLook("The grader could not follow the screens of its games.");
    } else if (facts().isFollowed != true) {
        excuse("This is checked by playing, which needs moveDog and printBoard to work.");
    }
}

SURVEY("What its screens show") {
    std::array<std::optional<Screen>, 2> screens; // by debug
    for (int game = 0; game < dealsSeen; ++game) {
        const bool debug = game % 2 == 1;
        Forest forest = Forest::dealt(debug);
        std::optional<Screen>& screen = screens.at(debug ? 1 : 0);
        screen = screen ? screen : Screen::of(forest);
        if (!facts().tracker) {
            return;
        }
        if (screen) {
            Tour(forest, *screen).play(game < toursPlayed && !facts().takesOtherKeys);
        }
    }
    learn(&Facts::isFollowed, screens[0] && screens[1]);
}

ENDING("won") {
    requirePlay("won");
    bool hasGoneRight = false;
    bool wasThere = !facts().exit;
    for (const Answer answer : {Answer::no, Answer::yes}) {
        for (const Step& step : seekEnding(Ground::exit, 6, {style().strength, answer})) {
            hasGoneRight = hasGoneRight || step.to.col > step.from.col;
            wasThere = wasThere || (step.wasTyped && (step.arrived() || step.to == step.from));
        }
    }
    if (hasGoneRight && !wasThere) {
        needsLook("The dog could not be walked to the exit.");
    }
}

ENDING("lost") {
    requirePlay("die");
    bool wasTried = false;
    for (const Ground goal : {Ground::open, Ground::trap, Ground::food, Ground::wall}) {
        for (const int strength : {1, 2, 3}) {
            wasTried = !seekEnding(goal, 2, {strength, Answer::no}).empty() || wasTried;
        }
    }
    if (!wasTried) {
        needsLook("The dog could not be walked.");
    }
}

} // namespace grading
