#pragma once

// How a puzzle's valley is drawn.

#include "catalog/Riddle.hpp"
#include "dinos/puzzles/proof.hpp"

namespace wilds::dinos {

/// No dinosaur may be on the player's square.
Snapshot snapshotOf(const Field& field, std::string_view title);

/// Draws that valley on the frame, with the dinosaurs that have made those steps lit, and an arrow
/// where each came from. The rest are dim.
void spotlight(Frame& frame, Field field, const std::vector<Stride>& strides);

/// The square, and each from which two steps of a dinosaur could lead to it.
std::vector<Mark> ringAround(Position square, Bounds bounds);

} // namespace wilds::dinos
