#pragma once

// What is certain about the next two turns, whatever the dinosaurs do.

#include "dinos/Field.hpp"

#include <vector>

namespace wilds::dinos {

/// A dinosaur that is further from a square cannot corner a player who is there.
inline constexpr int corneringRange = 3;

using Squares = std::vector<Position>;

/// Where the player can be after a move: their own square, and then those beside it. A shot may
/// miss, so it is safe only where standing is.
Squares squaresAround(const Field& field);

/// Those of them that have no risk this turn.
Squares safeSquares(const Field& field);

/// The moves that end on that square, with standing first.
std::vector<Action> movesTo(Position square, const Field& field);

/// The square of each dinosaur within that many steps of the player.
Squares herdWithin(const Field& field, int steps);

/// Whether a dinosaur on the first square can be on the second after its next step.
bool threatens(Position dinosaur, Position square, Bounds bounds);

/// Whether it can be there after two steps, and so threaten it after one.
bool mayThreaten(Position dinosaur, Position square, Bounds bounds);

inline Field withPlayerOn(Position square, Field field) {
    field.player = square;
    return field;
}

// In the rest, the player has just moved to a safe square, and the dinosaurs are about to reply.

/// The exact chance that every move will then have a risk.
double chanceOfBeingCornered(const Field& field);

/// The squares around the player that no reply can threaten.
Squares sureSquares(const Field& field);

/// One dinosaur's step. A wall may keep it where it is.
struct Stride {
    Position from;
    Position to;
};

/// The fewest steps that corner the player, whatever the other dinosaurs do. Empty if none can.
std::vector<Stride> corneringStrides(const Field& field);

} // namespace wilds::dinos
