#include "dogforest/puzzles/Glade.hpp"

namespace wilds::dogforest {

std::optional<Trip> Trip::after(Direction way, const Glade& glade) const {
    const Position to = beside(dog, way);
    if (!glade.bounds.contains(to)) {
        return std::nullopt;
    }
    const Square square = squareAt(to, glade);
    Trip next{to, strength + changeOnEntering(square, [&] { return glade.worth[to]; }), cleared};
    if (next.strength <= 0 || (isWall(square) && !canKnockDown(strength))) {
        return std::nullopt;
    }
    if (square == Square::food || isWall(square)) {
        next.cleared.set(bitOf(to));
    }
    return next;
}

std::vector<Trip> tripsAlong(const Steps& steps, const Glade& glade) {
    std::vector<Trip> trips{Trip::from(glade)};
    for (const Direction way : steps) {
        const std::optional<Trip> next = trips.back().after(way, glade);
        if (!next) {
            break;
        }
        trips.push_back(*next);
    }
    return trips;
}

} // namespace wilds::dogforest
