#include "Board.hpp"
#include "core/simulate.hpp"
#include "dogforest/ForestView.hpp"
#include "dogforest/Printed.hpp"
#include "dogforest/advisor/ForestAdvisor.hpp"
#include "dogforest/advisor/Plan.hpp"
#include "dogforest/advisor/bots.hpp"
#include "dogforest/fairness.hpp"
#include "dogforest/questions.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

#include <thread>

using namespace wilds;
using namespace wilds::dogforest;
using namespace wilds::test;

namespace {

Forest forestOf(const Printed& printed) {
    Forest forest{{}, printed.start, printed.exit, {}};
    forestBounds.forEach([&](Position at) { forest.squares[at] = Square{printed.squares[at]}; });
    forest.tread(printed.start);
    return forest;
}

Dice diceThatRoll(int amount) {
    Seed seed = 0;
    while (Dice(seed).roll(2, 17) != amount) {
        ++seed;
    }
    return Dice(seed);
}

/// Keeps the last thing that it saw, and quits.
struct Onlooker : Host {
    Reply ask(const Question& /*question*/, const View* view) override {
        sight = sightOf(*view);
        return {Reply::Kind::quit};
    }

    Sight sight;
};

Setup setupOf(Level level) {
    return {.level = level, .levelQuestion = LevelQuestion::never};
}

std::string adviceAt(const Sight& sight) {
    const Advice advice = ForestAdvisor().advise(moveQuestion, ForestView(sight, "fido"));
    return concat("Hint: ", moveQuestion.nameOf(advice.answer)) + advice.reason +
           advice.details[0] + advice.marksInWords;
}

} // namespace

TEST_CASE("Every fair forest's route wins through the real Board on the worst luck") {
    for (Seed seed = 0; seed < 300; ++seed) {
        Setup setup = setupOf(levels[seed % 3]);
        setup.debug = setup.fair = true;
        Desk desk("", seed);
        Board board(setup, "fido");
        Printed now(desk.take());
        const auto route = sureRoute(forestOf(now));
        REQUIRE(route);
        for (const Position to : *route) {
            desk.session.dice() = diceThatRoll(now.squares[to] == 'F' ? 2 : 17);
            desk.type("yes");
            board.moveDog(letterOf(stepBetween(now.dog, to).value()));
            board.printBoard();
            now = Printed(desk.take());
        }
        REQUIRE(now.dog == now.exit);
    }
}

TEST_CASE("Which forests count as fair never changes") {
    std::string counts;
    for (const Level level : levels) {
        int fair = 0;
        for (Seed seed = 0; seed < 1000; ++seed) {
            Setup setup = setupOf(level);
            setup.debug = true;
            Desk desk("", seed);
            const Board board(setup, "fido");
            fair += sureRoute(forestOf(Printed(desk.take()))) ? 1 : 0;
        }
        counts += std::to_string(fair) + ' ';
    }
    CHECK(counts == "932 764 495 ");
}

TEST_CASE("A forest hint is the same whatever the hidden traps and the coming dice") {
    for (Seed seed = 0; seed < 10; ++seed) {
        std::vector<std::string> hints;
        for (Seed trapSeed = 0; trapSeed < 3; ++trapSeed) {
            Onlooker onlooker;
            Session session(onlooker, seed);
            Board board(setupOf(Level::hard), "fido");
            board.boardConfig();
            board.addFood();
            session.dice() = Dice(trapSeed);
            board.addTraps();
            board.playGame();
            REQUIRE(squaresOf(onlooker.sight.forest, Square::trap).empty());
            hints.push_back(adviceAt(onlooker.sight));
        }
        CHECK(hints == std::vector(3, hints[0]));
    }
}

TEST_CASE("A forest hint goes by way of the meal that it needs") {
    Sight sight;
    sight.forest.squares.fill(Square::open);
    sight.forest.exit = {0, 19};
    sight.forest.squares[{0, 19}] = Square::exit;
    sight.forest.squares[{1, 15}] = Square::food;
    sight.dog = {0, 15};
    sight.strength = 6;
    CHECK(adviceAt(sight).starts_with(
        "Hint: dHead for the food, 1 down. The detour costs 2, and a meal gives about 10."
        "Chance of winning: about 94%"));
    std::swap(sight.forest.squares[{1, 15}], sight.forest.squares[{2, 15}]);
    sight.strength = 7; // the straight way is sure to leave 1, and the meal leaves more on average
    CHECK(adviceAt(sight).starts_with("Hint: dHead for the food, 2 down."));
    std::swap(sight.forest.squares[{2, 15}], sight.forest.squares[{3, 15}]);
    sight.strength = 60; // now the detour costs more than a meal gives
    CHECK(adviceAt(sight).starts_with(
        "Hint: rHead for the exit, 4 right. The way costs 6 of your 60"));
    std::swap(sight.forest.squares[{3, 15}], sight.forest.squares[{2, 15}]);

    sight.dog = {0, 0};
    sight.strength = 32; // one short of the meal
    CHECK(has(adviceAt(sight), "This round is lost."));
    sight.strength = 33;
    CHECK_FALSE(has(adviceAt(sight), "lost"));
}

TEST_CASE("A forest hint says what a wall and the best other way cost") {
    Sight sight;
    sight.forest.squares.fill(Square::open);
    sight.forest.exit = {0, 19};
    sight.forest.squares[{0, 19}] = Square::exit;
    sight.dog = {0, 16};
    for (int row = 0; row < 3; ++row) {
        sight.forest.squares[{row, 17}] = Square::verticalWall;
    }
    // The other way breaks the next wall, since walking round all three would cost 16.
    CHECK(has(adviceAt(sight),
              "costs 8 through the first wall on the way, and 12 by the best other way."));
}

TEST_CASE("No advised route walks past a meal that would cost it nothing") {
    int routes = 0;
    for (Seed seed = 0; seed < 90; ++seed) {
        const auto script = [&](std::size_t, const Question&, const View& view) {
            const Sight& sight = sightOf(view);
            if (sight.wall || sight.moves % 6 != 0) { // between plans, to keep the test quick
                return std::optional(CarefulBot().answer(moveQuestion, view));
            }
            std::vector<Position> route = planFor(sight).route;
            route.insert(route.begin(), sight.dog);
            ++routes;
            // Between two squares of the route, a meal could take the place of the step between.
            for (const Position meal : squaresOf(sight.forest, Square::food)) {
                const bool taken = std::count(route.begin(), route.end(), meal) > 0;
                for (std::size_t i = 2; i < route.size() && !taken; ++i) {
                    INFO("seed " << seed << " after " << sight.moves);
                    REQUIRE_FALSE((distance(route[i - 2], meal) == 1 &&
                                   distance(meal, route[i]) == 1 &&
                                   sight.forest.squares[route[i - 1]] != Square::food));
                }
            }
            return std::optional(CarefulBot().answer(moveQuestion, view));
        };
        const Deal deal{"dogforest", {{"level", {"emh"[seed % 3]}}}, 428343318645 + seed};
        playBack(games()[1], deal, script);
    }
    CHECK(routes > 300);
}

TEST_CASE("The planner wins nearly every hard forest, and always finishes") {
    const Tally tally = simulate({.play = [] { const Board board('h', false); },
                                  .makeBot = [] { return std::make_unique<ForestAdvisor>(); },
                                  .games = 40});
    CHECK(tally.wins >= 37);
    CHECK(tally.unfinished == 0);
}

TEST_CASE("The careful bot, which people measure their own against, plays as it always has") {
    const Tally tally = simulate({.play = [] { const Board board('h', false); },
                                  .makeBot = [] { return std::make_unique<CarefulBot>(); },
                                  .games = 300});
    CHECK(tally.wins == 238);
    CHECK(tally.turns == 7480);
}

TEST_CASE("A game that reaches the turn limit is not won") {
    struct Stubborn : ForestBot {
        Direction choose(const Sight& /*sight*/) override { return Direction::left; }
    };
    const Tally tally = simulate({.play = [] { const Board board(false); },
                                  .makeBot = [] { return std::make_unique<Stubborn>(); },
                                  .games = 1});
    CHECK(tally.wins == 0);
    CHECK(tally.unfinished == 1);
    CHECK(tally.turns == 20000);
    CHECK(tally.stalledSeeds == std::vector<Seed>{0});
}

TEST_CASE("A simulation that is stopped gives up the games under way") {
    struct Dawdler : ForestBot {
        Direction choose(const Sight& /*sight*/) override {
            std::this_thread::sleep_for(std::chrono::milliseconds{50}); // 1000 seconds a game
            return Direction::left;
        }
    };
    const Tally tally = simulate({.play = [] { const Board board(false); },
                                  .makeBot = [] { return std::make_unique<Dawdler>(); },
                                  .threads = 20,
                                  .keepGoing = [](std::uint64_t) { return false; }});
    CHECK(tally.games == 0);
}
