#pragma once

#include "dinos/Field.hpp"

namespace wilds::dinos {

/// A number for each of the nine actions, indexed by indexOf(action).
using PerAction = std::array<double, actions.size()>;

inline constexpr double hitChance = 1.0 / shotsPerHit;

/// What a shot is worth, given what a miss and a hit are.
constexpr double worthOfShot(double missed, double hit) {
    return missed + hitChance * (hit - missed);
}

/// How things stand after the player's action, before the dinosaurs move.
struct Aftermath {
    Position player;
    std::optional<Position> removed; ///< the square that lost a dinosaur to the shot
};

/// The exact chance that no dinosaur ends its step on the player.
double survival(const Field& field, const Aftermath& after);

inline double riskOfStaying(const Field& field) {
    return 1 - survival(field, {field.player, {}});
}

/// The expectation of `valueOf(Aftermath)` for each action.
template <typename ValueOf>
PerAction expectation(const Field& field, ValueOf valueOf) {
    PerAction values;
    const double standing = valueOf(Aftermath{field.player, {}});
    values.fill(standing);
    for (const Direction way : directions) {
        if (const Position to = field.bounds.step(field.player, way); to != field.player) {
            values[indexOf(stepping(way))] = valueOf(Aftermath{to, {}});
        }
        if (const auto target = field.target(way)) {
            values[indexOf(shooting(way))] =
                worthOfShot(standing, valueOf(Aftermath{field.player, target}));
        }
    }
    return values;
}

/// The exact chance of surviving this turn, for each action.
PerAction survivalOdds(const Field& field);

} // namespace wilds::dinos
