#include "dinos/advisor/Solver.hpp"

#include <cmath>
#include <utility>

namespace wilds::dinos {
namespace {

/// Iteration stops when no chance grows by more than this in a sweep.
constexpr double settled = 1e-9;

} // namespace

bool Solver::canSolve(Bounds bounds, int dinosaurs) {
    // An estimate of the work. The hint benchmark times every size that this admits.
    constexpr double budget = 4e6;
    constexpr int mostDinosaurs = 12; // each number of them is solved in turn
    if (dinosaurs > mostDinosaurs) {
        return false;
    }
    double herds = 1;
    for (int count = 1; count <= dinosaurs; ++count) {
        herds *= static_cast<double>(bounds.area() + count - 1) / count;
    }
    const double movesEach = std::min(herds, std::pow(3.5, dinosaurs));
    const double sweeps = std::max(bounds.rows(), bounds.cols());
    return herds * (bounds.area() + 4) * (movesEach + 12) * sweeps <= budget;
}

Solver::Solver(Bounds bounds) : m_bounds(bounds) {
    bounds.forEach([&](Position at) {
        m_squares.push_back(at);
        auto& steps = m_steps.emplace_back();
        for (const Direction way : directions) {
            steps[indexOf(way)] = numberOf(bounds.step(at, way));
        }
    });
    // With no dinosaur there is one herd, which stays as it is, and the game is won everywhere.
    Layer& won = m_layers.emplace_back();
    won.herds = {Herd()};
    won.numberOf[Herd()] = 0;
    won.moves = {{Move{0, 1}}};
    won.chances.assign(m_squares.size(), 1);
}

std::uint16_t Solver::numberOf(Position at) const {
    return static_cast<std::uint16_t>((at.row - 1) * m_bounds.cols() + at.col - 1);
}

PerAction Solver::winningOdds(const Field& field) {
    while (m_layers.size() <= indexOf(field.dinosaurs)) {
        addLayer();
    }
    Herd herd;
    m_bounds.forEach([&](Position at) { herd.insert(herd.end(), field.crowd[at], numberOf(at)); });
    return expectation(field, [&](const Aftermath& after) { return chanceOf(herd, after); });
}

double Solver::chanceOf(Herd herd, const Aftermath& after) const {
    if (after.removed) {
        herd.erase(std::find(herd.begin(), herd.end(), numberOf(*after.removed)));
    }
    const Layer& layer = m_layers[herd.size()];
    return layer.chances[layer.numberOf.at(herd) * m_squares.size() + numberOf(after.player)];
}

/// A herd is a smaller herd and one more dinosaur, and so are its moves.
void Solver::addLayer() {
    const Layer& smaller = m_layers.back();
    const std::size_t squares = m_squares.size();
    Layer layer;
    std::vector<std::size_t> joined;  // for each smaller herd and square, the herd that they make
    std::vector<std::size_t> origins; // for each herd, the first such pair that makes it
    for (std::size_t pair = 0; pair < smaller.herds.size() * squares; ++pair) {
        Herd herd = smaller.herds[pair / squares];
        const auto square = static_cast<std::uint16_t>(pair % squares);
        herd.insert(std::upper_bound(herd.begin(), herd.end(), square), square);
        const auto [entry, isNew] = layer.numberOf.emplace(herd, layer.herds.size());
        joined.push_back(entry->second);
        if (isNew) {
            layer.herds.push_back(std::move(herd));
            origins.push_back(pair);
        }
    }
    std::vector<double> chances(layer.herds.size());
    for (const std::size_t pair : origins) {
        for (const Move& move : smaller.moves[pair / squares]) {
            for (const std::uint16_t square : m_steps[pair % squares]) {
                chances[joined[move.herd * squares + square]] += move.chance / NUMDIRS;
            }
        }
        std::vector<Move>& moves = layer.moves.emplace_back();
        for (std::size_t herd = 0; herd < chances.size(); ++herd) {
            if (chances[herd] > 0) {
                moves.push_back({herd, std::exchange(chances[herd], 0)});
            }
        }
    }
    iterate(layer);
    m_layers.push_back(std::move(layer));
}

/// For each herd and player's square: the chance of winning after the best hit, or 0 with none.
std::vector<double> Solver::bestHits(const Layer& layer) const {
    std::vector<double> hits;
    for (const Herd& herd : layer.herds) {
        const auto countAt = [&](Position at) {
            return std::count(herd.begin(), herd.end(), numberOf(at));
        };
        for (const Position player : m_squares) {
            double best = 0;
            for (const Direction way : directions) {
                if (const auto target = firstInLine(player, way, m_bounds, countAt)) {
                    best = std::max(best, chanceOf(herd, {player, target}));
                }
            }
            hits.push_back(best);
        }
    }
    return hits;
}

/// Starting from 0, the chances rise to the true ones: a game that never ends is not won.
void Solver::iterate(Layer& layer) const {
    const std::size_t squares = m_squares.size();
    const std::vector<double> hits = bestHits(layer);
    std::vector<double> onTurn(hits.size()); // the chance of winning if the player acts next
    layer.chances.resize(hits.size());
    for (double growth = 1; growth > settled;) {
        growth = 0;
        for (std::size_t herd = 0; herd < layer.herds.size(); ++herd) {
            double* chances = &layer.chances[herd * squares];
            std::fill_n(chances, squares, 0);
            for (const Move& move : layer.moves[herd]) {
                const double* next = &onTurn[move.herd * squares];
                const double chance = move.chance;
                for (std::size_t player = 0; player < squares; ++player) {
                    chances[player] += chance * next[player];
                }
            }
            std::array<double, MAXROWS * MAXCOLS> best;
            for (std::size_t player = 0; player < squares; ++player) {
                const double standing = chances[player];
                best[player] =
                    std::max(standing, worthOfShot(standing, hits[herd * squares + player]));
                for (const std::uint16_t to : m_steps[player]) {
                    best[player] = std::max(best[player], chances[to]);
                }
            }
            for (const std::uint16_t caught : layer.herds[herd]) {
                best[caught] = 0;
            }
            for (std::size_t player = 0; player < squares; ++player) {
                double& value = onTurn[herd * squares + player];
                growth = std::max(growth, best[player] - value);
                value = best[player];
            }
        }
    }
}

} // namespace wilds::dinos
