#pragma once

#include "dinos/learned/Inputs.hpp"

#include <span>
#include <string>
#include <string_view>

namespace wilds::dinos::learned {

/// An outcome is evaluated only if its survival is at least this share of the safest action's.
inline constexpr double worthEvaluating = 0.7;

inline constexpr std::size_t packedLineLength = 96;

/// Estimates the chance of winning from an Aftermath, given that the player survives the turn.
/// Two hidden layers of rectified units, and a direct link from each input to the logistic output.
struct Network {
    static constexpr std::size_t wide = 128;
    static constexpr std::size_t narrow = 32;

    // Where each group starts in `weights`. A layer has one row for each unit that feeds it.
    static constexpr std::size_t firstLayer = 0;
    static constexpr std::size_t secondLayer = firstLayer + inputCount * wide;
    static constexpr std::size_t secondBias = secondLayer + wide * narrow;
    static constexpr std::size_t outputLayer = secondBias + narrow;
    static constexpr std::size_t direct = outputLayer + narrow;
    static constexpr std::size_t size = direct + inputCount;

    /// What the hidden units did, which training needs to know.
    struct Activity {
        std::array<Input, wide + 1> firing; ///< the wide layer's units above zero
        std::size_t firingCount;
        std::array<float, narrow> second;
    };

    std::vector<float> weights = std::vector<float>(size);

    float evaluate(const Inputs& inputs, Activity& activity) const;

    /// The estimated chance of winning for each action: the exact chance of surviving the turn,
    /// times the network's estimate. An outcome that is not worth evaluating counts as 0.
    PerAction winningOdds(const Field& field) const;

    /// The weights as two printable characters each, and back.
    std::string pack() const;
    static Network unpack(std::span<const std::string_view> lines);
};

/// The network in weights.inc, unpacked on first use.
const Network& trainedNetwork();

} // namespace wilds::dinos::learned
