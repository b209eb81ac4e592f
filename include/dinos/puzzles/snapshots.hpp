#pragma once

// How a puzzle's valley is drawn.

#include "catalog/Exercise.hpp"
#include "dinos/puzzles/proof.hpp"

namespace wilds::dinos {

/// No dinosaur may be on the player's square.
Snapshot snapshotOf(const Field& field, std::string_view title);

/// The frame with that valley on it, once only those steps are made. Their dinosaurs are lit, with
/// an arrow on each square that they have left empty.
Frame afterStrides(Frame frame, Field field, const std::vector<Stride>& strides);

/// The square, and each from which two steps of a dinosaur could lead to it.
std::vector<Mark> ringAround(Position square, Bounds bounds);

} // namespace wilds::dinos
