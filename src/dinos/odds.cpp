#include "dinos/odds.hpp"

namespace wilds::dinos {
namespace {

/// The chance that they all miss a square to which `ways` of their four directions lead.
double allMiss(int dinosaurs, int ways) {
    double chance = 1;
    for (int i = 0; i < dinosaurs; ++i) {
        chance *= static_cast<double>(NUMDIRS - ways) / NUMDIRS;
    }
    return chance;
}

} // namespace

double survival(const Field& field, const Aftermath& after) {
    const Position removed = after.removed.value_or(Position{}); // row 0 is off the grid
    const auto countAt = [&](Position at) { return field.crowd[at] - (at == removed ? 1 : 0); };
    int neighbours = 0;
    for (const Direction way : directions) {
        const Position from = field.bounds.step(after.player, way);
        neighbours += from != after.player ? countAt(from) : 0;
    }
    // Each wall keeps a dinosaur on the player's own square there.
    return allMiss(neighbours, 1) * allMiss(countAt(after.player), field.wallsBeside(after.player));
}

PerAction survivalOdds(const Field& field) {
    return expectation(field, [&](const Aftermath& after) { return survival(field, after); });
}

} // namespace wilds::dinos
