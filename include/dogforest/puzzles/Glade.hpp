#pragma once

#include "dogforest/Route.hpp"
#include "dogforest/Sight.hpp"

#include <bitset>

namespace wilds::dogforest {

/// A small forest with no traps and no dice: each meal has its worth.
struct Glade {
    static constexpr int mostRows = 7;
    static constexpr int mostCols = 8;

    template <typename Value>
    using Map = Grid<Value, mostRows, mostCols>;

    Bounds bounds; ///< the corner of the forest that is used
    Forest forest{};
    Map<int> worth{};
    int strength = 0; ///< at the start

    std::vector<Position> meals() const { return squaresOf(forest, Square::food); }
};

/// Where the dog is in a glade, its strength, and what it has cleared away.
struct GladeState {
    Position dog;
    int strength;
    std::bitset<indexOf(Glade::mostRows* Glade::mostCols)>
        cleared{}; ///< meals and walls that are gone

    static GladeState from(const Glade& glade) { return {glade.forest.start, glade.strength}; }
    static std::size_t bitOf(Position at) { return indexOf(at.row * Glade::mostCols + at.col); }

    Square squareAt(Position at, const Glade& glade) const {
        return cleared[bitOf(at)] ? Square::open : glade.forest.squares[at];
    }

    /// Nothing if the step to that square leads over the edge, into a wall that the dog is too weak
    /// for, or to its death. A wall is knocked down, since leaving it standing only costs.
    std::optional<GladeState> after(Position to, const Glade& glade) const;
};

/// The state before the first step and after each. It ends early at a step that cannot be taken.
std::vector<GladeState> statesAlong(const Route& route, const Glade& glade);

/// What the player sees after that route.
Sight sightAfter(const Route& route, const Glade& glade);

} // namespace wilds::dogforest
