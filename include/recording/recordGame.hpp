#pragma once

#include "core/Dice.hpp"

#include <string>

namespace wilds {

struct Trial; // core/simulate.hpp has it

/// Plays the trial's game with that seed, and writes it down for `wilds replay` and `wilds review`.
/// It never overwrites, but numbers the name if it is taken, and returns the name that it used.
/// Throws std::runtime_error if the file cannot be written.
std::string recordGame(const Trial& trial, Seed seed, const std::string& file);

} // namespace wilds
