// The puzzles' proofs, against a plain enumeration in which the game's own classes make every move.

#include "dinos/puzzles/puzzles.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/dinos.hpp"
#include "dinos/puzzles/proof.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/puzzles.hpp"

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
        const Field field = fieldIn(frame);
        player = {field.player.row, field.player.col};
        frame.bounds.forEach([&](Position at) {
            herd.insert(herd.end(), field.crowd[at], {at.row, at.col});
        });
    }

    Square player;
    std::vector<Square> herd;
};

Square squareAfter(Action action, const Seen& seen, const Moves& moves) {
    return moves.ofPlayer.at(seen.player)[isStep(action) ? indexOf(action) : 4];
}

/// The dinosaurs that are left when a real Player's shot has hit, if it can.
std::vector<Square> herdAfterHit(Action shot, const Seen& seen) {
    const Desk desk;
    Valley valley(puzzleValley.rows, puzzleValley.cols);
    valley.addPlayer(seen.player.first, seen.player.second);
    for (const Square& at : seen.herd) {
        valley.addDinosaur(at.first, at.second);
    }
    for (int shots = 0; shots < 100 && !valley.player()->shoot(codeOf(wayOf(shot)));) {
        ++shots;
    }
    return Seen(ValleyView(valley, {}).frame()).herd;
}

/// The mean of `chanceWith(herd)` over a hit and a miss.
template <typename Chance>
double overTheShot(Action action, const Seen& seen, Chance chanceWith) {
    return isShot(action) ? (chanceWith(herdAfterHit(action, seen)) + 2 * chanceWith(seen.herd)) / 3
                          : chanceWith(seen.herd);
}

double survivalOf(Action action, const Seen& seen, const Moves& moves) {
    return overTheShot(action, seen, [&](const std::vector<Square>& herd) {
        return moves.survival(squareAfter(action, seen, moves), herd);
    });
}

/// The lit dinosaurs of a refutation. No other may have gone, unless the player's symbol hides it.
std::vector<Square> litIn(const Response& response, const Seen& before, Square player) {
    const Frame& frame = response.sequel.value().frame;
    Frame lit = frame;
    frame.bounds.forEach([&](Position at) {
        const Cell cell = frame.cells[at];
        const bool wasThere = contains(before.herd, Square{at.row, at.col});
        CHECK((wasThere || !(contains(arrowSymbols, cell.symbol) || cell.role == Role::calm)));
        lit.cells[at] = cell.role == Role::threat ? cell : Cell();
    });
    const auto hidden = 1 + std::count(before.herd.begin(), before.herd.end(), player);
    CHECK(std::ssize(Seen(frame).herd) >= std::ssize(before.herd) - hidden);
    return Seen(lit).herd;
}

/// Each square that a move leads to has the least risk of such a move, and no dinosaur is dim.
void checkFigures(const Frame& answer, const Seen& seen, const Moves& moves) {
    std::map<Square, long> risks;
    for (const Action action : actions) {
        long& risk = risks.try_emplace(squareAfter(action, seen, moves), 100).first->second;
        risk = std::min(risk, std::lround(100 * (1 - survivalOf(action, seen, moves))));
    }
    std::map<Square, long> written;
    for (const SquareFigure& figure : answer.figures) {
        written[{figure.at.row, figure.at.col}] = figure.value;
    }
    CHECK(written == risks);
    CHECK(Seen(answer).herd == seen.herd);
    for (const Square& at : seen.herd) {
        CHECK(answer.cells[{at.first, at.second}].role != Role::faint);
    }
}

/// The answers have the least risk, and each other move is shown caught, with its true risk.
void checkOneTurn(const Exercise& exercise, const Moves& moves, bool isSafe) {
    const Seen seen(exercise.position.frame);
    const std::vector<Action> all(actions.begin(), actions.end());
    const auto survival = mapped(all, [&](Action one) { return survivalOf(one, seen, moves); });
    const double best = largestOf(survival);
    CHECK((best == 1) == isSafe);
    std::set<Square> squares;
    for (const Action action : actions) {
        const Response response = responseTo(answerFor(action), exercise);
        if (response.kind == Response::Kind::right) {
            CHECK(survival[indexOf(action)] > best - 1e-9);
            CHECK((isSafe || has(response.text, roughPercent(1 - best) + " risk")));
            checkFigures(response.sequel.value().frame, seen, moves);
            squares.insert(squareAfter(action, seen, moves));
            continue;
        }
        CHECK(survival[indexOf(action)] < best - 0.03);
        CHECK(has(response.text, "caught " + roughPercent(1 - survival[indexOf(action)])));
        const Frame& frame = response.sequel.value().frame;
        CHECK(has(sketch(frame, frame.bounds), "*: you, caught"));
        for (const Square& lit : litIn(response, seen, squareAfter(action, seen, moves))) {
            CHECK(moves.survival(squareAfter(action, seen, moves), {lit}) < 1);
        }
    }
    CHECK(squares.size() == 1);
}

/// Whether one square is safe after every reply.
bool hasSureSquare(Square player, const std::vector<Square>& herd, const Moves& moves) {
    return anyOf(moves.ofPlayer.at(player), [&](Square to) {
        return !anyOf(herd, [&](Square dinosaur) {
            return moves.survival(to, moves.ofDinosaur.at(dinosaur)) < 1;
        });
    });
}

void checkWayOut(const Exercise& exercise, const Moves& moves) {
    const Seen seen(exercise.position.frame);
    const std::set<Square> safe = moves.safeSquares(seen.player, seen.herd);
    CHECK(safe.size() >= 3);
    std::set<Square> sure;
    std::map<std::pair<Square, std::vector<Square>>, double> known; // most shots change nothing
    for (const Action action : actions) {
        const Square to = squareAfter(action, seen, moves);
        const Response response = responseTo(answerFor(action), exercise);
        if (!safe.contains(to)) {
            CHECK(
                has(response.text, "caught " + roughPercent(1 - survivalOf(action, seen, moves))));
            continue;
        }
        const auto near = [&](std::vector<Square> herd) {
            std::erase_if(herd, [&](Square dinosaur) { return !moves.matters(dinosaur, to); });
            return herd;
        };
        const double cornered = overTheShot(action, seen, [&](const std::vector<Square>& herd) {
            std::vector<Square> moving = near(herd);
            if (!known.contains({to, moving})) {
                const double share = moves.cornered(to, moving);
                known[{to, moving}] = share;
            }
            return known[{to, moving}];
        });
        CHECK((cornered == 0) == (response.kind == Response::Kind::right));
        if (cornered == 0) {
            sure.insert(to);
        } else {
            CHECK(has(response.text, "cornered " + roughPercent(cornered)));
            CHECK(moves.safeSquares(to, litIn(response, seen, to)).empty());
        }
        const std::string words = exercise.position.description + exercise.position.inWords;
        for (const Square& at : near(seen.herd)) {
            const std::string where =
                ", " + wayBetween({seen.player.first, seen.player.second}, {at.first, at.second});
            CHECK((has(words, where + ';') || has(words, where + '.')));
        }
    }
    REQUIRE(sure.size() == 1);
    CHECK(hasSureSquare(*sure.begin(), seen.herd, moves));
}

} // namespace

TEST_CASE("Each valley puzzle holds against every reply that the game's classes can make") {
    const Moves moves;
    Seed seed = 0;
    for (const PuzzleIdea& idea : puzzleIdeas()) {
        for (int count = 0; count < (idea.level <= 2 ? 20 : 8); ++count) {
            const Puzzle puzzle = idea.deal(++seed);
            const Frame& frame = puzzle.exercise.position.frame;
            INFO(idea.name << ", seed " << seed << '\n' << sketch(frame, frame.bounds));
            if (idea.level <= 2) {
                checkOneTurn(puzzle.exercise, moves, idea.level == 1);
            } else {
                checkWayOut(puzzle.exercise, moves);
            }
        }
    }
}

TEST_CASE("The least risk comes with many different figures") {
    std::map<std::string, int> counts;
    int total = 0;
    for (const PuzzleIdea& idea : puzzleIdeas()) {
        for (Seed seed = 0; idea.level == 2 && seed < 50; ++seed, ++total) {
            const std::string text = idea.deal(seed).exercise.reveal({}).text;
            ++counts[text.substr(text.find('%') - 2, 2) + text.substr(text.rfind('%') - 2)];
        }
    }
    CHECK(counts.size() >= 8);
    for (const auto& [figures, count] : counts) {
        CHECK(count < total / 2);
    }
}
