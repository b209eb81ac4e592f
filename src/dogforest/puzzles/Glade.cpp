#include "dogforest/puzzles/Glade.hpp"

namespace wilds::dogforest {

std::optional<GladeState> GladeState::after(Position to, const Glade& glade) const {
    if (!glade.bounds.contains(to)) {
        return std::nullopt;
    }
    const Square square = squareAt(to, glade);
    GladeState next{to, strength + changeOnEntering(square, [&] { return glade.worth[to]; }),
                    cleared};
    if (next.strength <= 0 || (isWall(square) && !canKnockDown(strength))) {
        return std::nullopt;
    }
    if (square == Square::food || isWall(square)) {
        next.cleared.set(bitOf(to));
    }
    return next;
}

std::vector<GladeState> statesAlong(const Route& route, const Glade& glade) {
    std::vector<GladeState> states{GladeState::from(glade)};
    for (const Position to : route) {
        const std::optional<GladeState> next = states.back().after(to, glade);
        if (!next) {
            break;
        }
        states.push_back(*next);
    }
    return states;
}

Sight sightAfter(const Route& route, const Glade& glade) {
    Sight sight{.forest = glade.forest, .dog = {}, .news = {}};
    for (const GladeState& state : statesAlong(route, glade)) {
        sight.forest.tread(state.dog);
        sight.dog = state.dog;
        sight.strength = state.strength;
    }
    return sight;
}

} // namespace wilds::dogforest
