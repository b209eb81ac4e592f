#include "dogforest/puzzles/puzzles.hpp"

#include "dogforest/advisor/counting.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/puzzles.hpp"

using namespace wilds;
using namespace wilds::dogforest;
using namespace wilds::test;

namespace {

/// Tries every walk, with nothing left out: each ends at the exit or when the strength is gone.
int mostByEveryWalk(Glade& glade, Position dog, int strength) {
    int most = 0;
    for (const Direction way : directions) {
        const Position to = beside(dog, way);
        if (!glade.bounds.contains(to)) {
            continue;
        }
        const Square square = glade.forest.squares[to];
        const int after = strength + changeOnEntering(square, [&] { return glade.worth[to]; });
        if (square == Square::exit) {
            most = std::max(most, after);
        } else if (after > 0 && (!isWall(square) || canKnockDown(strength))) {
            glade.forest.squares[to] = Square::open;
            most = std::max(most, mostByEveryWalk(glade, to, after));
            glade.forest.squares[to] = square;
        }
    }
    return most;
}

std::vector<Answer> movesOf(std::string_view letters) {
    return mapped(letters, [](char letter) { return answerFor(directionOf(letter).value()); });
}

const Glade sketched =
    gladeOf({"......6", "D#.3.##", "....9..", ".##.#.8", "..6#..E", "#.#..#."}, 14);

} // namespace

TEST_CASE("The best route through 500 small glades brings what the best of all walks does") {
    Dice dice(1);
    int withWall = 0;
    int withReturn = 0;
    int hopeless = 0;
    for (int count = 0; count < 500; ++count) {
        std::vector<std::string> rows(3, "....");
        for (const char piece : std::string("####") + concat(dice.roll(2, 7)) + "25") {
            const std::size_t row = indexOf(dice.roll(0, 2));
            rows[row][indexOf(dice.roll(0, 3))] = piece;
        }
        rows[indexOf(dice.roll(0, 2))][0] = 'D';
        rows[indexOf(dice.roll(0, 2))][3] = 'E';
        Glade glade = gladeOf(rows, dice.roll(3, 10));
        INFO(joined(rows, "\n") << "\nwith " << glade.strength);
        const Route route = bestRoute(glade);
        CHECK((route.empty() ? 0 : sightAfter(route, glade).strength) ==
              mostByEveryWalk(glade, glade.forest.start, glade.strength));
        withWall += summaryOf(sightAfter({}, glade), route).walls > 0 ? 1 : 0;
        withReturn +=
            anyOf(route,
                  [&](Position at) { return std::count(route.begin(), route.end(), at) > 1; })
                ? 1
                : 0;
        hopeless += route.empty() ? 1 : 0;
    }
    CHECK((withWall > 20 && withReturn > 20 && hopeless > 20));
}

TEST_CASE("A wall that was broken is open ground on the way back") {
    const Glade glade = gladeOf({"#9#", "#9#", "###", "D.E"}, 9);
    CHECK(sightAfter(bestRoute(glade), glade).strength == 9 - 2 - 6 + 9 + 9 - 2 - 2 - 2);
}

TEST_CASE("A glade's walk is refused what the game refuses, and says how far it falls short") {
    const Exercise exercise = puzzleOf(sketched, bestRoute(sketched)).exercise;
    CHECK(has(exercise.task, "Bring home 20."));
    const std::map<std::string, std::string> refusals{
        {"l", "edge"}, {"udududu", "last of the dog's strength"}, {"ududr", "more than 6"}};
    for (const auto& [letters, words] : refusals) {
        const Response response = exercise.respond(movesOf(letters));
        CHECK((response.kind == Response::Kind::refused && has(response.text, words)));
    }
    const std::vector<Answer> hasty = movesOf("drrrrrrdd");
    CHECK(exercise.respond(hasty).text == "Home with 19, which is 1 short.");
    const Response answer = exercise.reveal(hasty);
    CHECK(has(answer.text, "Yours eats 9 and 8."));
    const Frame& board = answer.sequel.value().frame;
    CHECK(has(sketch(board, board.bounds), ": a best route"));
}

TEST_CASE("Each forest puzzle can be solved as its task says, and needs its level's foresight") {
    Seed seed = 0;
    for (const PuzzleIdea& idea : puzzleIdeas()) {
        for (int count = 0; count < 10; ++count) {
            const Exercise exercise = idea.deal(++seed).exercise;
            const Response end = exercise.respond(movesOf(lineThatSolves(exercise)));
            const int most = std::stoi(end.sequel.value().frame.status.at(0).value);
            CHECK((end.kind == Response::Kind::right &&
                   has(exercise.task, concat("home ", most, '.'))));
            CHECK(needsForesight(idea.level, most, gladeIn(exercise.position.frame)));
        }
    }
}
