#pragma once

#include "dinos/odds.hpp"

#include <map>
#include <vector>

namespace wilds::dinos {

/// The exact chance of winning with best play, by value iteration over every position of a small
/// valley. It solves one number of dinosaurs after another, as far as it is asked.
class Solver {
public:
    /// Whether solving this many dinosaurs is quick enough for a hint.
    static bool canSolve(Bounds bounds, int dinosaurs);

    explicit Solver(Bounds bounds);

    Bounds bounds() const { return m_bounds; }

    /// `field` must have this solver's bounds.
    PerAction winningOdds(const Field& field);

private:
    /// The numbers of the squares that the dinosaurs are on, in order.
    using Herd = std::vector<std::uint16_t>;

    struct Move {
        std::size_t herd;
        double chance;
    };

    /// All positions with one number of dinosaurs.
    struct Layer {
        std::vector<Herd> herds;
        std::map<Herd, std::size_t> numberOf;
        std::vector<std::vector<Move>> moves; ///< where each herd may be after a step
        /// For each herd and player's square: the chance of winning if the dinosaurs move next.
        std::vector<double> chances;
    };

    void addLayer();
    void iterate(Layer& layer) const;
    std::vector<double> bestHits(const Layer& layer) const;
    double chanceOf(Herd herd, const Aftermath& after) const;
    std::uint16_t numberOf(Position at) const;

    Bounds m_bounds;
    std::vector<Position> m_squares;
    std::vector<std::array<std::uint16_t, NUMDIRS>> m_steps;
    std::vector<Layer> m_layers;
};

} // namespace wilds::dinos
