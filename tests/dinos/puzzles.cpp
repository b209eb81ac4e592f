// The puzzles' proofs, against a plain enumeration in which the game's own classes make every move.

#include "dinos/puzzles/puzzles.hpp"

#include "core/Digest.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/dinos.hpp"
#include "dinos/puzzles/proof.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

#include <map>
#include <set>

using namespace wilds;
using namespace wilds::dinos;
using namespace wilds::test;

namespace {

using Square = std::pair<int, int>;

/// What the classes do from each square of a puzzle's valley.
struct Moves {
    Moves() {
        Desk desk;
        valleyBounds(puzzleValley.rows, puzzleValley.cols).forEach([&](Position at) {
            for (int dir = 0; dir < NUMDIRS; ++dir) {
                Valley valley(puzzleValley.rows, puzzleValley.cols);
                Player player(&valley, at.row, at.col);
                player.move(dir);
                ofPlayer[{at.row, at.col}].emplace_back(player.row(), player.col());

                Seed seed = 0;
                while (Dice(seed).roll(0, NUMDIRS - 1) != dir) {
                    ++seed;
                }
                desk.session.dice() = Dice(seed);
                Dinosaur dinosaur(&valley, at.row, at.col);
                dinosaur.move();
                ofDinosaur[{at.row, at.col}].emplace_back(dinosaur.row(), dinosaur.col());
            }
            ofPlayer[{at.row, at.col}].emplace_back(at.row, at.col); // standing, or a missed shot
        });
    }

    double survival(Square player, const std::vector<Square>& herd) const {
        double chance = 1;
        for (const Square& dinosaur : herd) {
            const std::vector<Square>& ends = ofDinosaur.at(dinosaur);
            chance *= 1 - static_cast<double>(std::count(ends.begin(), ends.end(), player)) / 4;
        }
        return chance;
    }

    std::set<Square> safeSquares(Square player, const std::vector<Square>& herd) const {
        std::set<Square> safe;
        for (const Square& to : ofPlayer.at(player)) {
            if (survival(to, herd) == 1) {
                safe.insert(to);
            }
        }
        return safe;
    }

    /// The share of all replies that leave no safe move, where the first `moved` have stepped.
    double cornered(Square player, std::vector<Square>& herd, std::size_t moved = 0) const {
        if (moved == herd.size()) {
            const auto isSafe = [&](Square to) { return survival(to, herd) == 1; };
            return anyOf(ofPlayer.at(player), isSafe) ? 0 : 1;
        }
        const Square from = herd[moved];
        double share = 0;
        for (const Square& to : ofDinosaur.at(from)) {
            herd[moved] = to;
            share += cornered(player, herd, moved + 1) / 4;
        }
        herd[moved] = from;
        return share;
    }

    /// Whether two steps of its own can bring the dinosaur to where the player may go next.
    bool matters(Square dinosaur, Square player) const {
        return anyOf(ofDinosaur.at(dinosaur), [&](Square next) {
            return anyOf(ofPlayer.at(player), [&](Square to) { return survival(to, {next}) < 1; });
        });
    }

    std::map<Square, std::vector<Square>> ofPlayer;
    std::map<Square, std::vector<Square>> ofDinosaur;
};

/// What a player reads from the board.
struct Seen {
    explicit Seen(const Frame& frame) {
        frame.bounds.forEach([&](Position at) {
            const char symbol = frame.cells[at].symbol;
            if (symbol == '@') {
                player = {at.row, at.col};
            } else if (symbol == 'D' || (symbol >= '2' && symbol <= '9')) {
                herd.insert(herd.end(), indexOf(symbol == 'D' ? 1 : symbol - '0'),
                            {at.row, at.col});
            }
        });
    }

    Square player;
    std::vector<Square> herd;
};

/// The chance of living through the action, where a real Player fires any shot.
double survivalOf(Action action, const Seen& seen, const Moves& moves) {
    if (!isShot(action)) {
        return moves.survival(moves.ofPlayer.at(seen.player)[isStep(action) ? indexOf(action) : 4],
                              seen.herd);
    }
    const Desk desk;
    Valley valley(puzzleValley.rows, puzzleValley.cols);
    valley.addPlayer(seen.player.first, seen.player.second);
    for (const Square& at : seen.herd) {
        valley.addDinosaur(at.first, at.second);
    }
    for (int shots = 0; shots < 100 && !valley.player()->shoot(codeOf(wayOf(action)));) {
        ++shots;
    }
    const double afterHit = moves.survival(seen.player, Seen(ValleyView(valley, {}).frame()).herd);
    return (afterHit + 2 * moves.survival(seen.player, seen.herd)) / 3;
}

Action answerTo(const Riddle& riddle) {
    std::vector<Action> right(actions.begin(), actions.end());
    std::erase_if(right, [&](Action action) { return !riddle.attempts[indexOf(action)].solves; });
    REQUIRE(right.size() == 1);
    return right[0];
}

/// The answer has the least risk, and each other move is shown caught, with its true risk.
void checkOneTurn(const Riddle& riddle, const Moves& moves, bool isSafe) {
    const Seen seen(riddle.position.frame);
    const Action answer = answerTo(riddle);
    const double best = survivalOf(answer, seen, moves);
    CHECK((best == 1) == isSafe);
    for (const Action action : actions) {
        if (const Riddle::Attempt& attempt = riddle.attempts[indexOf(action)]; action != answer) {
            const double survival = survivalOf(action, seen, moves);
            CHECK(survival < best - 0.05);
            CHECK(has(attempt.response, "caught " + roughPercent(1 - survival)));
            const Frame& frame = attempt.refutation.value().frame;
            CHECK(has(sketch(frame, frame.bounds), "*: you, caught"));
        }
    }
}

void checkWayOut(const Puzzle& puzzle, const Moves& moves) {
    const Riddle& riddle = puzzle.riddles.at(0);
    const Seen seen(riddle.position.frame);
    const Action answer = answerTo(riddle);
    const std::set<Square> safe = moves.safeSquares(seen.player, seen.herd);
    CHECK((safe.size() >= 2 && !safe.contains(seen.player)));
    CHECK(survivalOf(answer, seen, moves) == 1);
    for (const Direction way : directions) {
        const Square to = moves.ofPlayer.at(seen.player)[indexOf(way)];
        if (!safe.contains(to)) {
            continue;
        }
        std::vector<Square> near = seen.herd;
        std::erase_if(near, [&](Square dinosaur) { return !moves.matters(dinosaur, to); });
        const double cornered = moves.cornered(to, near);
        const Riddle::Attempt& attempt = riddle.attempts[indexOf(way)];
        const Seen next(attempt.solves ? puzzle.riddles.at(1).position.frame
                                       : attempt.refutation.value().frame);
        CHECK((next.player == to && next.herd.size() == seen.herd.size()));
        CHECK(moves.safeSquares(to, next.herd).size() == (attempt.solves ? 1 : 0));
        CHECK((attempt.solves ? cornered == 0 : cornered >= 0.1));
        CHECK((attempt.solves || has(attempt.response, "cornered " + roughPercent(cornered))));

        const std::string words = riddle.position.description + riddle.position.inWords;
        for (const Square& at : near) {
            const std::string where =
                ", " + wayBetween({seen.player.first, seen.player.second}, {at.first, at.second});
            CHECK((has(words, where + ';') || has(words, where + '.')));
        }
    }
    checkOneTurn(puzzle.riddles.at(1), moves, true);
}

} // namespace

TEST_CASE("Each of 300 puzzles holds against every reply that the game's classes can make") {
    const Moves moves;
    for (Seed seed = 0; seed < 300; ++seed) {
        const int level = 1 + static_cast<int>(seed % puzzleLevels);
        const Puzzle puzzle = dealPuzzle(seed, level);
        const Frame& frame = puzzle.riddles.at(0).position.frame;
        INFO("seed " << seed << '\n' << sketch(frame, frame.bounds));
        if (level <= 2) {
            checkOneTurn(puzzle.riddles.at(0), moves, level == 1);
        } else {
            checkWayOut(puzzle, moves);
        }
    }
}

TEST_CASE("Counting the crowd solves a puzzle of level 3, and none above it") {
    for (Seed seed = 0; seed < 30; ++seed) {
        const int level = 3 + static_cast<int>(seed % 3);
        const Find find = findPuzzle(seed, level);
        const auto crowdAfter = [&](Action step) {
            return find.field.countWithin(find.field.squareAfter(step), 3);
        };
        const bool misleads = anyOf(safeActions(find.field), [&](Action step) {
            return step != find.answer && crowdAfter(step) <= crowdAfter(find.answer);
        });
        CHECK(misleads == (level > 3));
    }
}

TEST_CASE("Which puzzle a seed deals never changes") {
    Digest digest;
    for (Seed seed = 0; seed < 100; ++seed) {
        for (const Riddle& riddle :
             dealPuzzle(seed, 1 + static_cast<int>(seed % puzzleLevels)).riddles) {
            const Frame& frame = riddle.position.frame;
            frame.bounds.forEach([&](Position at) { digest.add(int{frame.cells[at].symbol}); });
        }
    }
    CHECK(digest.brief() == 50170);
}
