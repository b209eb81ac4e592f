#include "core/simulate.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/advisor/ValleyAdvisor.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/dinos.hpp"
#include "dinos/learned/Network.hpp"
#include "dinos/questions.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace wilds;
using namespace wilds::dinos;
using namespace wilds::test;

namespace {

Field fieldWith(Bounds bounds, Position player, const std::vector<Position>& herd) {
    Field field{bounds, player, static_cast<int>(herd.size()), {}};
    for (const Position at : herd) {
        ++field.crowd[at];
    }
    return field;
}

/// Tries every combination of the dinosaurs' steps.
double countSurvival(Bounds bounds, Position player, const std::vector<Position>& herd) {
    const std::size_t combinations = std::size_t{1} << (2 * herd.size());
    int safe = 0;
    for (std::size_t steps = 0; steps < combinations; ++steps) {
        bool caught = false;
        for (std::size_t i = 0; i < herd.size(); ++i) {
            caught = caught || bounds.step(herd[i], directions[(steps >> (2 * i)) % 4]) == player;
        }
        safe += caught ? 0 : 1;
    }
    return safe / static_cast<double>(combinations);
}

double bruteForce(Bounds bounds, Position player, std::vector<Position> herd, Action action) {
    if (isStep(action)) {
        player = bounds.step(player, wayOf(action));
    }
    const double missed = countSurvival(bounds, player, herd);
    for (Position at = player; isShot(action) && bounds.contains(at);
         at = beside(at, wayOf(action))) {
        if (const auto hit = std::find(herd.begin(), herd.end(), at); hit != herd.end()) {
            herd.erase(hit);
            return (2 * missed + countSurvival(bounds, player, herd)) / 3;
        }
    }
    return missed;
}

/// The chance of winning with best play, averaged over every deal.
double valueOf(Setup setup) {
    const Bounds bounds = valleyBounds(setup.rows, setup.cols);
    REQUIRE(Solver::canSolve(bounds, setup.dinosaurs));
    Solver solver(bounds);
    const auto others = indexOf(bounds.area() - 1);
    const auto deals = indexOf(std::lround(std::pow(others, setup.dinosaurs)));
    double sum = 0;
    bounds.forEach([&](Position player) {
        std::vector<Position> free;
        bounds.forEach([&](Position at) { free.push_back(at); });
        std::erase(free, player);
        for (std::size_t deal = 0; deal < deals; ++deal) {
            std::vector<Position> herd;
            for (std::size_t rest = deal; std::ssize(herd) < setup.dinosaurs; rest /= others) {
                herd.push_back(free[rest % others]);
            }
            const PerAction odds = solver.winningOdds(fieldWith(bounds, player, herd));
            sum += *std::max_element(odds.begin(), odds.end());
        }
    });
    return sum / static_cast<double>(deals) / bounds.area();
}

template <typename Player>
Tally tallyOf(Setup setup, std::uint64_t games, int threads = 2) {
    return simulate({.play = [=] { Game(setup.rows, setup.cols, setup.dinosaurs).play(); },
                     .makeBot = [] { return std::make_unique<Player>(); },
                     .games = games,
                     .seed = UINT64_MAX - 5,
                     .threads = threads});
}

bool winsShare(const Tally& tally, double share) {
    return isShare(static_cast<double>(tally.wins), static_cast<double>(tally.games), share);
}

} // namespace

TEST_CASE("Survival odds match brute-force enumeration") {
    Dice dice(3);
    for (int trial = 0; trial < 300; ++trial) {
        const Bounds bounds = valleyBounds(dice.roll(1, 4), dice.roll(1, 4));
        const auto anywhere = [&] {
            return Position{dice.roll(1, bounds.rows()), dice.roll(1, bounds.cols())};
        };
        const Position player = anywhere();
        std::vector<Position> herd(indexOf(dice.roll(1, 5)));
        std::generate(herd.begin(), herd.end(), anywhere);
        const Field field = fieldWith(bounds, player, herd);
        const PerAction odds = survivalOdds(field);
        for (const Action action : actions) {
            REQUIRE(std::abs(odds[indexOf(action)] - bruteForce(bounds, player, herd, action)) <
                    1e-12);
        }
    }
}

TEST_CASE("The solver finds the known values of small valleys") {
    const std::vector<std::pair<Setup, double>> known{{{3, 3, 2}, 0.903698}, {{2, 2, 1}, 0.666667},
                                                      {{1, 5, 2}, 0.784752}, {{2, 3, 3}, 0.482528},
                                                      {{3, 3, 4}, 0.502567}, {{4, 4, 3}, 0.956094}};
    for (const auto& entry : known) {
        CHECK(std::abs(valueOf(entry.first) - entry.second) < 1e-6);
    }
}

TEST_CASE("A valley hint gives its reason, nine risks and the chance of winning") {
    Valley valley(2, 2);
    valley.addPlayer(1, 1);
    valley.addDinosaur(1, 2);
    const Advice advice = ValleyAdvisor().advise(moveQuestion, ValleyView(valley, {}));
    CHECK(moveQuestion.nameOf(advice.answer) == "sr");
    CHECK(advice.reason ==
          "Shoot right, at the dinosaur beside you. A hit removes one before it moves, which "
          "leaves a 17% risk. Stepping down is safer this turn, but gives up this shot.");
    CHECK(advice.threats == "Beside you: 1 on the right. ");
    CHECK(advice.marks.back().cell == Cell{'D', Role::target});
    CHECK(joined(advice.details, "|") ==
          "Chance of winning: 66.67%|Risk   step     shoot|up     25%      25%|"
          "down   0%       25%|left   25%      25%|right  50%      17%|stand  25%");
}

TEST_CASE("A hint hides no dinosaur, is always the same, and rolls none of the game's dice") {
    Desk desk;
    Valley valley(15, 18);
    valley.addPlayer(8, 8);
    for (const Position at : {Position{7, 8}, {9, 8}, {8, 7}, {8, 9}, {8, 10}}) {
        valley.addDinosaur(at.row, at.col);
    }
    for (int far = 0; far < 60; ++far) {
        valley.addDinosaur(1 + far % 3, 1 + far % 17);
    }
    const auto dice = desk.session.dice().state();
    const Advice advice = ValleyAdvisor().advise(moveQuestion, ValleyView(valley, {}));
    REQUIRE(advice.marks.size() == 1);
    CHECK(advice.marks[0].cell == Cell{'D', Role::refuge});
    CHECK(advice.gist.starts_with("Whatever is on that square has to leave"));
    CHECK(advice.details[0] == "Chance of winning: " + advice.chance.inWords());
    CHECK(Chance{0.674}.inWords() == "about 67%");
    CHECK_FALSE(advice.chance.exact);
    CHECK(ValleyAdvisor().advise(moveQuestion, ValleyView(valley, {})).chance.value ==
          advice.chance.value);
    CHECK(desk.session.dice().state() == dice);
}

TEST_CASE("No reason counts a wall or a corner against a square") {
    Dice dice(5);
    int cornerReasons = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const auto anywhere = [&] { return Position{dice.roll(1, 7), dice.roll(1, 8)}; };
        std::vector<Position> herd(14);
        std::generate(herd.begin(), herd.end(), anywhere);
        const Field field = fieldWith(valleyBounds(7, 8), anywhere(), herd);
        const std::string reason = reasonFor(estimate(field), field);
        REQUIRE_FALSE(has(reason, "ways out"));
        if (const std::size_t at = reason.find("leaves you "); at != std::string::npos) {
            ++cornerReasons;
            REQUIRE(std::stoi(reason.substr(at + 11)) >
                    std::stoi(reason.substr(reason.rfind(' '))));
        }
    }
    CHECK(cornerReasons > 10);
}

TEST_CASE("With nothing near or in line, the advisor walks into line") {
    const Field field = fieldWith(valleyBounds(15, 18), {8, 3}, {{10, 15}, {1, 12}});
    CHECK(estimate(field).best == Action::down);
}

TEST_CASE("The bots win their shares of the mini valley") {
    CHECK(winsShare(tallyOf<RandomBot>(miniValley, 5000), 0.034));
    CHECK(winsShare(tallyOf<CarefulBot>(miniValley, 5000), 0.885));
    const Tally best = tallyOf<ValleyAdvisor>(miniValley, 10000);
    CHECK(winsShare(best, 0.903698));
    CHECK(best.unfinished == 0);
}

TEST_CASE("The learned player beats careful play in a crowded valley") {
    CHECK(tallyOf<ValleyAdvisor>({10, 10, 50}, 200).interval().low >
          tallyOf<CarefulBot>({10, 10, 50}, 2000).interval().high);
}

TEST_CASE("The network's weights survive packing") {
    const learned::Network& network = learned::trainedNetwork();
    const std::string text = network.pack();
    CHECK(learned::Network::unpack(std::array{std::string_view(text)}).weights == network.weights);
}

TEST_CASE("A simulation is the same for any number of threads") {
    const Tally one = tallyOf<RandomBot>({5, 5, 3}, 501, 1);
    CHECK(one.games == 501);
    CHECK(tallyOf<RandomBot>({5, 5, 3}, 501, 7) == one);
}

TEST_CASE("The interval of a win rate is Wilson's") {
    const Interval interval = Tally{.games = 100, .wins = 10}.interval();
    CHECK(percent(interval.low) + percent(interval.high) == "5.52%17.44%");
    CHECK(Tally{.games = 10, .wins = 10}.interval().high == 1);
}
