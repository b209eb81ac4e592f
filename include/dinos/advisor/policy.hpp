#pragma once

#include "dinos/odds.hpp"

#include <span>
#include <string>

namespace wilds::dinos {

/// What the advisor thinks of a position.
struct Appraisal {
    Action best = Action::stand;
    PerAction odds{}; ///< the chance of winning after each action; none is above the best's
    bool exact = false;
    double uncalibrated = 0; ///< the network's own chance, if the best action survives this turn

    double chance() const { return odds[indexOf(best)]; }
};

/// The network expects too little of a good position in a crowd, and too much of a small valley. So
/// the log-odds that we state are a weighted sum of these terms.
using Terms = std::array<double, 5>;
Terms termsOf(double uncalibrated, const Field& field);

/// The weights, which `wilds-calibrate` fits.
inline constexpr Terms calibration{1.087, 0.038, 0.161, 2.59, -1.74};

double calibrated(const Terms& terms, const Terms& weights = calibration);

/// For a valley that is too large to solve. It depends on nothing but the field.
Appraisal estimate(const Field& field);

/// Why the best action is best, in terms of the dinosaurs around the player. It is compared with
/// the most tempting of `others`.
std::string reasonFor(const Appraisal& appraisal, const Field& field,
                      std::span<const Action> others = actions);

/// Such as "12 dinosaurs within 3 steps", if that is what makes `taken` worse than `best`. Empty if
/// the board shows no such cause.
std::string drawbackOf(Action taken, Action best, const Field& field);

/// The reason in one short sentence.
std::string gistOf(Action best, const Field& field);

/// As in Advice::threats, such as "Beside you: 1 above. "
std::string threatsIn(const Field& field);

} // namespace wilds::dinos
