#include "dinos/advisor/odds.hpp"

namespace wilds::dinos {
namespace {

/// allMiss[ways][n]: the chance that n dinosaurs all miss a square that `ways` of their four
/// directions lead to.
constexpr auto allMiss = [] {
    std::array<std::array<double, MAXDINOSAURS + 1>, NUMDIRS + 1> table{};
    for (int ways = 0; ways <= NUMDIRS; ++ways) {
        double chance = 1;
        for (double& entry : table[indexOf(ways)]) {
            entry = chance;
            chance *= static_cast<double>(NUMDIRS - ways) / NUMDIRS;
        }
    }
    return table;
}();

} // namespace

double survival(const Field& field, const Aftermath& after) {
    const Position removed = after.removed.value_or(Position{}); // row 0 is off the grid
    const auto countAt = [&](Position at) { return field.crowd[at] - (at == removed ? 1 : 0); };
    int neighbours = 0;
    int walls = 0; // each keeps a dinosaur on the player's own square there
    for (const Direction way : directions) {
        const Position from = field.bounds.step(after.player, way);
        if (from == after.player) {
            ++walls;
        } else {
            neighbours += countAt(from);
        }
    }
    return allMiss[1][indexOf(neighbours)] *
           allMiss[indexOf(walls)][indexOf(countAt(after.player))];
}

PerAction survivalOdds(const Field& field) {
    return expectation(field, [&](const Aftermath& after) { return survival(field, after); });
}

} // namespace wilds::dinos
