// What the forest's assignment requires of moveDog. The amounts are the student's own, so only
// their signs are judged.

#include "forest/Forest.hpp"

#include <algorithm>

namespace grading {
namespace {

constexpr Square middle{6, 6};
constexpr int healthy = 50;

/// Moves from the middle of an open board onto that symbol. Whether the round goes on.
Returned moveOnto(const Forest& forest, char symbol, const Move& move, int strength) {
    forest.clear(middle, strength);
    forest.put(move.from(middle), symbol);
    return forest.board.moveDog(move.letter);
}

/// As Forest::with, for a forest as it is in the middle of a round.
void inPlay(void (*use)(const Forest&)) {
    Forest::with([use](Forest& forest) {
        const auto ground = static_cast<char>(recall("ground", forest.open));
        for (char* symbol : {&forest.dog, &forest.exit, &forest.open}) {
            *symbol = *symbol == forest.open ? ground : *symbol;
        }
        // A step that works in its own game must work in ours, or we have not understood it.
        moveOnto(forest, forest.open, moves[3], healthy);
        if (!(forest.dogAt() == moves[3].from(middle)) &&
            (recall("steps", 0) != 0 || answersGiven() > 0)) {
            needsLook(
                "moveDog does not take its move, or where the dog is, from the usual places.");
        }
        const auto isTaken = [&](const Move& move) {
            moveOnto(forest, forest.open, move, healthy);
            return !(forest.dogAt() == middle);
        };
        for (const char up : {'w', 'U', '8'}) {
            if (!isTaken(moves[0]) && isTaken({up, moves[0].step}) &&
                forest.dogAt() == moves[0].from(middle)) {
                needsLook("moveDog takes other letters than u, d, l and r.");
            }
        }
        if (std::none_of(moves.begin(), moves.end(), isTaken)) {
            fail("moveDog never moves the dog.");
        }
        use(forest);
    });
}

bool goesOn(Returned returned) {
    if (returned == Returned::nothing) {
        needsLook("moveDog returns nothing, so the round must end in some other way.");
    }
    return returned == Returned::yes;
}

/// The mean change in strength on entering a square with that symbol.
double changeOn(const Forest& forest, char symbol, const Move& move) {
    constexpr int tries = 30;
    // Some let no meal take a dog above the strength that it set out with.
    constexpr int hungry = 25;
    double sum = 0;
    for (int i = 0; i < tries; ++i) {
        answerWith(yesWords);
        moveOnto(forest, symbol, move, hungry);
        sum += forest.strength() - hungry;
    }
    return sum / tries;
}

const std::string& wallsOf(const Forest& forest) {
    if (forest.walls.empty()) {
        fail(
            "No symbol makes moveDog ask about knocking down a wall, and boardConfig builds none.");
    }
    return forest.walls;
}

/// Whether any way of saying yes takes the dog through that wall.
bool breaksThrough(const Forest& forest, char wall, const Move& move) {
    for (std::size_t word = 0; word < yesWords.size(); ++word) {
        answerWith(yesWords, word);
        moveOnto(forest, wall, move, healthy);
        if (forest.dogAt() == move.from(middle)) {
            return true;
        }
    }
    return false;
}

} // namespace

RULE("moveDog: u, d, l and r move the dog one square") {
    inPlay([](const Forest& forest) {
        for (const Move& move : moves) {
            moveOnto(forest, forest.open, move, healthy);
            const std::string when = " after " + move.name() + " from " + middle.name();
            expect("the dog's row and column" + when, forest.dogAt().name(),
                   move.from(middle).name());
            if (forest.dog != forest.open) {
                if (forest.get(move.from(middle)) != forest.dog) {
                    forest.board.printBoard(); // some leave it to that
                }
                expect("the square that it went to" + when, forest.get(move.from(middle)),
                       forest.dog);
                expect("whether it is still on the old square" + when,
                       forest.get(middle) == forest.dog, false);
            }
        }
    });
}

RULE("moveDog: a step costs strength") {
    inPlay([](const Forest& forest) {
        for (const Move& move : moves) {
            expect("whether " + move.name() + " onto open ground costs strength",
                   changeOn(forest, forest.open, move) < 0, true);
        }
    });
}

RULE("moveDog: it returns true while the round goes on") {
    inPlay([](const Forest& forest) {
        for (const Move& move : moves) {
            for (const char symbol :
                 std::string{forest.open, forest.food, forest.trap} + forest.walls) {
                for (const auto* words : {&yesWords, &noWords}) {
                    answerWith(*words);
                    const bool returned = goesOn(moveOnto(forest, symbol, move, healthy));
                    expect(move.name() + " towards '" + symbol + "' by a dog that lives",
                           returned || forest.strength() <= 0, true);
                }
            }
        }
    });
}

RULE("moveDog: the dog stays at the edge of the board") {
    inPlay([](const Forest& forest) {
        for (const Move& move : moves) {
            moveOnto(forest, forest.open, move, healthy);
            const bool walks =
                forest.dogAt() == move.from(middle); // or else another rule has failed
            const int last = forest.size - 1;
            const Square edge{std::clamp(middle.row + move.step.row * last, 0, last),
                              std::clamp(middle.col + move.step.col * last, 0, last)};
            const Square inside{edge.row - move.step.row, edge.col - move.step.col};
            for (const Square from : {edge, walks ? inside : edge}) {
                forest.clear(from, healthy);
                // The assignment can be read as letting the dog win anywhere on the far side.
                const bool ended = forest.board.moveDog(move.letter) == Returned::no;
                if (!ended || move.letter != 'r') {
                    expect("the dog's row and column after " + move.name() + " from " + from.name(),
                           forest.dogAt().name(), edge.name());
                    expect("whether that ended the round", ended && from == edge, false);
                }
            }
        }
    });
}

RULE("moveDog: a meal gives strength, and is then gone") {
    inPlay([](const Forest& forest) {
        for (const Move& move : moves) {
            expect("whether " + move.name() + " onto food gives strength, on average",
                   changeOn(forest, forest.food, move) > 0, true);
            forest.board.moveDog(move.letter);
            expect("whether the food is still there once the dog has walked on",
                   forest.get(move.from(middle)) == forest.food, false);
        }
    });
}

RULE("moveDog: a trap takes more strength than a step") {
    inPlay([](const Forest& forest) {
        for (const Move& move : moves) {
            const double step = std::min(changeOn(forest, forest.open, move), 0.0);
            expect("whether " + move.name() + " onto a trap costs more than a step, on average",
                   changeOn(forest, forest.trap, move) < step, true);
        }
    });
}

RULE("moveDog: after yes, a wall falls and costs strength") {
    inPlay([](const Forest& forest) {
        for (const char wall : wallsOf(forest)) {
            for (const Move& move : moves) {
                const std::string what =
                    move.name() + " into the wall '" + wall + "' with the answer yes";
                expect("whether " + what + " moves the dog there",
                       breaksThrough(forest, wall, move), true);
                expect("whether " + what + " costs strength", forest.strength() < healthy, true);
            }
        }
    });
}

RULE("moveDog: a wall stands after no, or if the dog is too weak") {
    inPlay([](const Forest& forest) {
        for (const char wall : wallsOf(forest)) {
            for (const Move& move : moves) {
                const std::string what = move.name() + " into the wall '" + wall + "'";
                answerWith(noWords);
                moveOnto(forest, wall, move, healthy);
                expect("the dog's row and column after " + what + " with the answer no",
                       forest.dogAt().name(), middle.name());
                expect("the wall's square after that", forest.get(move.from(middle)), wall);
                answerWith(yesWords);
                moveOnto(forest, wall, move, 2);
                expect("the dog's row and column after " + what + " with a strength of 2",
                       forest.dogAt().name(), middle.name());
            }
        }
    });
}

RULE("moveDog: it returns false at the exit") {
    inPlay([](const Forest& forest) {
        const Square exit{5, forest.size - 1};
        for (const Move& move : {moves[0], moves[1], moves[3]}) {
            forest.clear({exit.row - move.step.row, exit.col - move.step.col}, healthy, exit.row);
            answerWith(noWords);
            expect(move.name() + " onto the exit", goesOn(forest.board.moveDog(move.letter)),
                   false);
        }
    });
}

RULE("moveDog: it returns false when the dog dies") {
    inPlay([](const Forest& forest) {
        int deaths = 0;
        for (const Move& move : moves) {
            for (const char symbol : std::string{forest.open, forest.trap} + forest.walls) {
                for (int strength = 1; strength <= 8; ++strength) {
                    answerWith(strength % 2 == 0 ? yesWords : noWords);
                    const bool returned = goesOn(moveOnto(forest, symbol, move, strength));
                    if (returned && forest.strength() <= 0) {
                        fail(move.name() + " towards '" + symbol + "' took the strength from " +
                             std::to_string(strength) + " to " + std::to_string(forest.strength()) +
                             ", and returned true. The game would go on with a dead dog.");
                    }
                    deaths += returned ? 0 : 1;
                }
            }
        }
        expect("whether a dog with a strength of 1 ever dies", deaths > 0, true);
    });
}

} // namespace grading
