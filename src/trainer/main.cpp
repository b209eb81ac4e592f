// Trains the valley's network by self-play and prints weights.inc.
//
// Practice games are conditioned on survival: no dinosaur steps on the player, and the exact chance
// that one would have is multiplied into the return instead. That removes most of the noise.

#include "core/Dice.hpp"
#include "core/text.hpp"
#include "dinos/learned/Network.hpp"

#include <cmath>
#include <iostream>

namespace wilds::dinos::learned {
namespace {

constexpr std::size_t samplesPerRound = 32768;
constexpr std::size_t batchSize = 512;
constexpr float firstStepSize = 8e-4F;
constexpr float lambda = 0.2F;
constexpr float discount = 1 - 3e-5F; // without it, dawdling in a nearly empty valley is free
constexpr int longestGame = 1500;
constexpr int turnsPerExperiment = 40;

struct Sample {
    Inputs inputs;
    float estimate = 0;
    float target = 0;
    float carry = 0; ///< the share of this sample's error that the one before it inherits
};

std::size_t bestOf(const PerAction& odds) {
    return indexOf(std::max_element(odds.begin(), odds.end()) - odds.begin());
}

/// Mostly the classic valley, and otherwise any size with a crowd that leaves some hope.
Setup chooseSetup(Dice& dice) {
    if (dice.roll(1, 5) > 1) {
        return classicValley;
    }
    const int rows = dice.roll(1, MAXROWS);
    const int cols = dice.roll(3, dice.roll(1, 2) == 1 ? MAXCOLS : 12);
    return {rows, cols, std::min(1 + rows * cols * dice.roll(10, 75) / 100, MAXDINOSAURS)};
}

/// A game in which the dinosaurs never step on the player.
class Practice {
public:
    Practice(Setup setup, Dice& dice) : m_dice(&dice) {
        const auto anywhere = [&] {
            return Position{dice.roll(1, setup.rows), dice.roll(1, setup.cols)};
        };
        m_field = {valleyBounds(setup.rows, setup.cols), anywhere(), setup.dinosaurs, {}};
        while (m_herd.size() < indexOf(setup.dinosaurs)) {
            if (const Position at = anywhere(); at != m_field.player) {
                m_herd.push_back(at);
                ++m_field.crowd[at];
            }
        }
    }

    const Field& field() const { return m_field; }

    Aftermath act(Action action) {
        Aftermath after{m_field.squareAfter(action), {}};
        if (isShot(action) && m_dice->roll(1, shotsPerHit) == 1) {
            after.removed = m_field.target(wayOf(action));
        }
        return after;
    }

    /// Survival must be possible.
    void survive(const Aftermath& after) {
        m_field.player = after.player;
        if (after.removed) {
            m_herd.erase(std::find(m_herd.begin(), m_herd.end(), *after.removed));
            --m_field.dinosaurs;
        }
        m_field.crowd.fill(0);
        for (Position& at : m_herd) {
            const Position from = at;
            do {
                at = m_field.bounds.step(from, directions[indexOf(m_dice->roll(UP, RIGHT))]);
            } while (at == m_field.player);
            ++m_field.crowd[at];
        }
    }

private:
    Dice* m_dice;
    Field m_field;
    std::vector<Position> m_herd;
};

/// Plays one game and adds a sample for each turn, with its TD(lambda) target.
void practise(const Network& network, Dice& dice, std::vector<Sample>& samples) {
    const Setup setup = chooseSetup(dice);
    // Little is at stake late in a game, so most games stop early.
    const int stopAt = dice.roll(1, 6) == 1 ? 0 : setup.dinosaurs * dice.roll(20, 60) / 100;
    Practice game(setup, dice);
    const Field& field = game.field();
    const std::size_t first = samples.size();
    Network::Activity activity;
    Inputs inputs;
    for (int turn = 0;; ++turn) {
        const PerAction odds = network.winningOdds(field);
        const std::size_t best = bestOf(odds);
        if (turn > 0) {
            samples.back().target = discount * static_cast<float>(odds[best]);
        }
        const auto other = indexOf(dice.roll(0, actions.size() - 1));
        const bool experiment = dice.roll(1, turnsPerExperiment) == 1 && odds[other] > 0;
        const Aftermath after = game.act(actions[experiment ? other : best]);
        const auto alive = static_cast<float>(survival(field, after));
        if (turn == longestGame || alive == 0 ||
            field.dinosaurs - (after.removed ? 1 : 0) <= stopAt) {
            break;
        }
        Encoder(field).encode(after, inputs);
        samples.push_back(
            {inputs, network.evaluate(inputs, activity), 0, experiment ? 0 : lambda * alive});
        game.survive(after);
    }
    for (std::size_t i = samples.size(); i > first + 1; --i) {
        const Sample& later = samples[i - 1];
        samples[i - 2].target += later.carry * (later.target - later.estimate);
    }
}

/// Gradient descent with Adam's step sizes.
class Learner {
public:
    explicit Learner(Dice& dice) {
        for (std::size_t i = 0; i < Network::direct; ++i) {
            m_network.weights[i] = static_cast<float>(dice.roll(-1000, 1000)) * 1e-4F;
        }
    }

    const Network& network() const { return m_network; }

    void study(const Sample& sample) {
        Network::Activity activity;
        const float estimate = m_network.evaluate(sample.inputs, activity);
        // Cross-entropy, weighted so that nearly lost and nearly won positions also count.
        const float error =
            (estimate - sample.target) / ((estimate + 0.02F) * (std::sqrt(1 - estimate) + 0.1F));
        const float slope = std::clamp(error, -3.0F, 3.0F);
        const std::vector<float>& weights = m_network.weights;

        std::array<float, Network::narrow> second{};
        for (std::size_t i = 0; i < second.size(); ++i) {
            m_gradient[Network::outputLayer + i] += slope * activity.second[i];
            second[i] = activity.second[i] > 0 ? slope * weights[Network::outputLayer + i] : 0;
        }
        addRow(Network::secondBias, 1, second);
        std::array<float, Network::wide> blame{};
        for (std::size_t i = 0; i < second.size(); ++i) {
            for (std::size_t unit = 0; second[i] != 0 && unit < blame.size(); ++unit) {
                blame[unit] += second[i] * m_transposed[i][unit];
            }
        }
        std::array<float, Network::wide> first{};
        for (const Input& unit : std::span(activity.firing.data(), activity.firingCount)) {
            first[unit.index] = blame[unit.index];
            addRow(Network::secondLayer + unit.index * Network::narrow, unit.value, second);
        }
        for (const Input& input : sample.inputs) {
            addRow(Network::firstLayer + input.index * Network::wide, input.value, first);
            m_gradient[Network::direct + input.index] += slope * input.value;
        }
    }

    void step(float stepSize) {
        constexpr float largest = 3.9F; // what Network::pack can hold
        for (std::size_t i = 0; i < Network::size; ++i) {
            m_mean[i] += 0.1F * (m_gradient[i] - m_mean[i]);
            m_square[i] += 0.002F * (m_gradient[i] * m_gradient[i] - m_square[i]);
            const float change = stepSize * m_mean[i] / (std::sqrt(m_square[i]) + 1e-4F);
            m_network.weights[i] = std::clamp(m_network.weights[i] - change, -largest, largest);
            m_gradient[i] = 0;
        }
        for (std::size_t i = 0; i < Network::wide * Network::narrow; ++i) {
            m_transposed[i % Network::narrow][i / Network::narrow] =
                m_network.weights[Network::secondLayer + i];
        }
    }

private:
    template <std::size_t Width>
    void addRow(std::size_t start, float factor, const std::array<float, Width>& row) {
        for (std::size_t i = 0; i < Width; ++i) {
            m_gradient[start + i] += factor * row[i];
        }
    }

    Network m_network;
    /// The second layer again, laid out for walking it backwards.
    std::array<std::array<float, Network::wide>, Network::narrow> m_transposed{};
    std::vector<float> m_gradient = std::vector<float>(Network::size);
    std::vector<float> m_mean = std::vector<float>(Network::size);
    std::vector<float> m_square = std::vector<float>(Network::size, 1);
};

/// The share of classic games that the network wins, to show progress.
double winRate(const Network& network, int games) {
    Dice dice(0);
    double sum = 0;
    for (int deal = 0; deal < games; ++deal) {
        Practice game(classicValley, dice);
        double alive = 1;
        for (int turn = 0; turn < longestGame && game.field().dinosaurs > 0; ++turn) {
            const Aftermath after = game.act(actions[bestOf(network.winningOdds(game.field()))]);
            alive *= survival(game.field(), after);
            if (alive == 0) {
                break;
            }
            game.survive(after);
        }
        sum += game.field().dinosaurs == 0 ? alive : 0;
    }
    return sum / games;
}

Network train(int rounds, Seed seed) {
    Dice dice(seed);
    Learner learner(dice);
    std::vector<Sample> samples;
    for (int round = 1; round <= rounds; ++round) {
        samples.clear();
        while (samples.size() < samplesPerRound) {
            practise(learner.network(), dice, samples);
        }
        const float remaining = 1 - static_cast<float>(round - 1) / static_cast<float>(rounds);
        for (std::size_t i = 0; i < samplesPerRound; ++i) {
            const int pick = dice.roll(static_cast<int>(i), static_cast<int>(samples.size()) - 1);
            std::swap(samples[i], samples[indexOf(pick)]);
            learner.study(samples[i]);
            if ((i + 1) % batchSize == 0) {
                learner.step(firstStepSize * remaining * remaining);
            }
        }
        if (round % 500 == 0) {
            const int games = round == rounds ? 5000 : 500;
            std::cerr << "round " << round << ": " << winRate(learner.network(), games) << '\n';
        }
    }
    return learner.network();
}

} // namespace
} // namespace wilds::dinos::learned

int main(int argc, char** argv) {
    using namespace wilds;
    const std::optional<int> rounds = argc == 3 ? parseNumber<int>(argv[1]) : std::nullopt;
    const std::optional<Seed> seed = argc == 3 ? parseNumber<Seed>(argv[2]) : std::nullopt;
    if (!rounds || !seed) {
        std::cerr << "usage: wilds-train ROUNDS SEED > weights.inc\n";
        return 2;
    }
    const std::string text = dinos::learned::train(*rounds, *seed).pack();
    std::cout << "// Generated by `wilds-train " << *rounds << ' ' << *seed << "`. Do not edit.\n";
    constexpr std::size_t lineLength = dinos::learned::packedLineLength;
    for (std::size_t start = 0; start < text.size(); start += lineLength) {
        std::cout << '"' << text.substr(start, lineLength) << "\",\n";
    }
    return std::cout.flush() ? 0 : 1;
}
