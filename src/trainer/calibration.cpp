// Fits the correction of the network's estimates to how the advisor's games really end.

#include "core/Referee.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/Game.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/advisor/policy.hpp"

#include <cmath>
#include <iostream>

using namespace wilds;
using namespace wilds::dinos;

namespace {

struct Turn {
    Terms terms;
    bool won = false;
};

/// Plays as the advisor does. It notes the first turn, whose chance every player is told, and the
/// turns with a threat.
struct Student : ValleyBot {
    Action choose(const Field& field) override {
        const Appraisal appraisal = estimate(field);
        const double chance = appraisal.uncalibrated;
        isLastNoted = (turns.empty() || riskOfStaying(field) > 0) && chance > 0 && chance < 1;
        if (isLastNoted) {
            turns.push_back({termsOf(chance, field)});
        }
        return appraisal.best;
    }

    std::vector<Turn> turns;
    bool isLastNoted = false;
};

/// One step of Newton's method for a logistic regression.
void improve(Terms& weights, const std::vector<Turn>& turns) {
    constexpr std::size_t size = std::tuple_size_v<Terms>;
    std::array<std::array<double, size + 1>, size> equations{}; // the curvature, and the slope last
    for (const Turn& turn : turns) {
        const double chance = calibrated(turn.terms, weights);
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = 0; j < size; ++j) {
                equations[i][j] += chance * (1 - chance) * turn.terms[i] * turn.terms[j];
            }
            equations[i][size] += ((turn.won ? 1 : 0) - chance) * turn.terms[i];
        }
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t i = 0; i < size; ++i) {
            const double factor = i == pivot ? 0 : equations[i][pivot] / equations[pivot][pivot];
            for (std::size_t j = 0; j <= size; ++j) {
                equations[i][j] -= factor * equations[pivot][j];
            }
        }
    }
    for (std::size_t i = 0; i < size; ++i) {
        weights[i] += equations[i][size] / equations[i][i];
    }
}

std::vector<Turn> turnsOf(int games, Seed seed) {
    Dice dice(seed);
    std::vector<Turn> turns;
    for (int game = 0; game < games; ++game) {
        const int rows = dice.roll(1, MAXROWS);
        const int cols = dice.roll(3, MAXCOLS);
        const int crowd = std::min(1 + rows * cols * dice.roll(10, 60) / 100, MAXDINOSAURS);
        Student student;
        const BotResult result =
            Referee(student).play([&] { Game(rows, cols, crowd).play(); }, seed + indexOf(game));
        if (result.outcome && !result.won() && student.isLastNoted) {
            student.turns.pop_back(); // an estimate takes it for granted that its turn is survived
        }
        for (const Turn& turn : student.turns) {
            turns.push_back({turn.terms, result.won()});
        }
    }
    return turns;
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<int> games = argc == 3 ? parseNumber<int>(argv[1]) : std::nullopt;
    const std::optional<Seed> seed = argc == 3 ? parseNumber<Seed>(argv[2]) : std::nullopt;
    if (!seed || games < 100) {
        std::cerr << "usage: wilds-calibrate GAMES SEED, with at least 100 games\n";
        return 2;
    }
    const std::vector<Turn> turns = turnsOf(*games, *seed);
    Terms weights{};
    for (int step = 0; step < 25; ++step) {
        improve(weights, turns);
    }
    double change = 0;
    for (const Turn& turn : turns) {
        change += std::abs(calibrated(turn.terms, weights) - calibrated(turn.terms));
    }
    const auto text = mapped(weights, [](double weight) { return std::to_string(weight); });
    std::cout << "calibration{" << joined(text, ", ")
              << "}\nOn average, they move a stated chance by "
              << 100 * change / static_cast<double>(turns.size()) << " points.\n";
}
